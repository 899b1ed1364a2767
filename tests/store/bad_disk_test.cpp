// The linker sends the store's calls to the system through this file: see tests/CMakeLists.txt.

#include <unistd.h>

#include <atomic>
#include <cerrno>

#include "store/recording/playback.hpp"
#include "store/runs.hpp"

namespace emberdeep {
namespace {

struct BadDisk {
  std::atomic<int> calls = 0;
  std::atomic<int> first_bad = 0;
  std::atomic<int> last_bad = 0;

  bool fails() {
    const int call = ++calls;
    if (call < first_bad || call > last_bad) return false;
    errno = ENOSPC;
    return true;
  }
  void fail(int first, int last) {
    calls = 0;
    first_bad = first;
    last_bad = last;
  }
  void mend() { last_bad = 0; }
};

BadDisk& disk() {
  static BadDisk the_disk;
  return the_disk;
}

}  // namespace

// NOLINTBEGIN(misc-use-internal-linkage): the linker's --wrap looks for these.
ssize_t real_write(int file, const void* bytes, std::size_t count) __asm__("__real_write");
int real_fsync(int file) __asm__("__real_fsync");
int real_close(int file) __asm__("__real_close");
int real_rename(const char* from, const char* to) __asm__("__real_rename");
int real_mkdir(const char* folder, mode_t mode) __asm__("__real_mkdir");

ssize_t bad_write(int file, const void* bytes, std::size_t count) __asm__("__wrap_write");
int bad_fsync(int file) __asm__("__wrap_fsync");
int bad_close(int file) __asm__("__wrap_close");
int bad_rename(const char* from, const char* to) __asm__("__wrap_rename");
int bad_mkdir(const char* folder, mode_t mode) __asm__("__wrap_mkdir");
// NOLINTEND(misc-use-internal-linkage)

// It leaves half of the bytes behind, as a disk that fills up does.
ssize_t bad_write(int file, const void* bytes, std::size_t count) {
  if (!disk().fails()) return real_write(file, bytes, count);
  real_write(file, bytes, count / 2);
  errno = ENOSPC;
  return -1;
}
int bad_fsync(int file) {
  return disk().fails() ? -1 : real_fsync(file);
}
int bad_close(int file) {
  const int result = real_close(file);
  return disk().fails() ? -1 : result;
}
int bad_rename(const char* from, const char* to) {
  return disk().fails() ? -1 : real_rename(from, to);
}
int bad_mkdir(const char* folder, mode_t mode) {
  return disk().fails() ? -1 : real_mkdir(folder, mode);
}

namespace {

constexpr int kForGood = 1'000'000;

// False once `first` is past the last call that a spell of play makes.
bool survives_failures(int first, int last) {
  SCOPED_TRACE(testing::Message() << "failing calls " << first << " to " << last);
  const TempDir dir;
  const RunFiles files{dir / "run", dir / "film"};
  int promised = 0;  // The last move made with no word of trouble.
  {
    ActiveRun run = must(
        ActiveRun::open(real_storage(), hardy_content(), files, fresh_run(hardy_content(), 7)));
    disk().fail(first, last);
    for (int move = 1; move <= 4; ++move) {
      play_on(run, 1);
      if (move == 2) run.save_now();
      if (!run.save_error()) promised = move;
    }
    if (!run.close()) promised = 4;
    disk().mend();
  }
  const bool reached = disk().calls >= first;
  const LoadedSave on_disk = must(load_save(real_storage(), dir / "run", hardy_content()));
  EXPECT_EQ(refusal(on_disk.damage), "");
  const ActiveRun run = must(ActiveRun::resume(real_storage(), hardy_content(), files));
  EXPECT_GE(run.save().moves, promised);
  EXPECT_EQ(refusal(verify(must(run.recording()), hardy_content())), "");
  return reached;
}

TEST(BadDisk, AFailureAtEachWriteSyncCloseAndRenameLeavesAGoodSave) {
  int call = 1;
  while (survives_failures(call, call) && survives_failures(call, kForGood)) ++call;
  EXPECT_GT(call, 30) << "the calls are not passing through this file";
}

using FullDisk = WithFiles;

TEST_F(FullDisk, IsReportedAndNothingIsLostOnceThereIsRoom) {
  {
    ActiveRun run = start();
    disk().fail(1, kForGood);
    play_on(run, 3);
    const std::string trouble = refusal(run.save_error());
    disk().mend();
    EXPECT_THAT(trouble, HasSubstr("No space left"));
    play_on(run, 2);
    EXPECT_EQ(refusal(run.save_error()), "");
  }
  EXPECT_EQ(resume().save().moves, 5);
}

TEST_F(FullDisk, AnOrdinaryMoveCostsOneWriteAndNoSync) {
  ActiveRun run = start();
  disk().fail(0, 0);
  for (int move = 0; move < 3; ++move) must(run.play(command::Wait{}));
  EXPECT_EQ(disk().calls, 3);
}

TEST_F(FullDisk, BeforeTheFirstFolderIsMadeOnlyDelaysTheSave) {
  files = {dir / "home/saves/run", dir / "home/films/film", true};
  {
    disk().fail(1, kForGood);
    ActiveRun run = start();
    play_on(run, 2);
    const std::string trouble = refusal(run.save_error());
    disk().mend();
    EXPECT_THAT(trouble, HasSubstr("No space left"));
    play_on(run, 1);
    EXPECT_EQ(refusal(run.save_error()), "");
  }
  const ActiveRun run = resume();
  EXPECT_EQ(run.save().moves, 3);
  EXPECT_EQ(refusal(verify(must(run.recording()), hardy_content())), "");
}

// A file in the folder's place bars even root, as a folder that is read-only does not.
TEST_F(FullDisk, ARecordingThatCannotBeWrittenNeverBlocksASave) {
  files = {dir / "run", dir / "films/film", true};
  dir.write("films", "in the way");
  crash_after(3);
  ActiveRun run = resume();
  EXPECT_EQ(run.save().moves, 3);
  EXPECT_EQ(refusal(run.save_error()), "");
  EXPECT_THAT(run.take_notices(), Contains(HasSubstr("its recording is not")));

  std::filesystem::remove(dir / "films");
  play_on(run, 2);
  ASSERT_EQ(refusal(run.close()), "");
  EXPECT_EQ(must(read_recording(real_storage(), dir / "films/film")).frames.size(), 6);
}

}  // namespace
}  // namespace emberdeep
