// What every Storage promises. A port adds its own to the list of types.

#include <gmock/gmock.h>

#include <thread>

#include "host/memory_storage.hpp"
#include "platform/desktop/file_storage.hpp"
#include "support/temp_dir.hpp"

namespace emberdeep {
namespace {

using testing::HasSubstr;

template <class Kind>
struct AnyStorage : testing::Test {
  void put(const char* name, std::string_view bytes) {
    ASSERT_EQ(storage.replace(dir / name, bytes), Failure());
  }
  std::string get(const char* name, std::size_t limit = 100) const {
    const Result<std::string> bytes = storage.read(dir / name, limit);
    return bytes ? *bytes : bytes.error().message;
  }

  TempDir dir;
  Kind storage;
};
using Storages = testing::Types<MemoryStorage, platform::FileStorage>;
TYPED_TEST_SUITE(AnyStorage, Storages, );

TYPED_TEST(AnyStorage, ReplacesReadsAndRemoves) {
  this->put("a/b/file", "a long first text");
  this->put("a/b/file", "second");
  EXPECT_EQ(this->get("a/./b/file", 6), "second");
  EXPECT_THAT(this->get("a/b/file", 5), HasSubstr("file: it is over the limit of 5 bytes"));
  this->storage.remove(this->dir / "a/b/file");
  EXPECT_FALSE(this->storage.has(this->dir / "a/b/file"));
  EXPECT_THAT(this->get("a/b/file"), HasSubstr("file: cannot be read"));
}

TYPED_TEST(AnyStorage, ListsWhatIsDirectlyInAFolder) {
  this->put("a/file", "abc");
  this->put("a/folder/one", "");
  this->put("a/folder/two", "");
  this->put("a.txt", "");
  std::vector<FileInfo> entries = this->storage.list(this->dir / "a").value();
  std::ranges::sort(entries, {}, &FileInfo::path);
  ASSERT_EQ(entries.size(), 2);
  EXPECT_EQ(entries[0].path, this->dir / "a/file");
  EXPECT_EQ(entries[0].kind, FileKind::File);
  EXPECT_EQ(entries[0].size, 3);
  EXPECT_EQ(entries[1].kind, FileKind::Folder);
  EXPECT_FALSE(this->storage.list(this->dir / "b"));
  EXPECT_NE(this->storage.replace(this->dir / "a", ""), Failure());
  EXPECT_EQ(this->storage.resolve(this->dir / "a/folder/../").filename(), "a");
}

TYPED_TEST(AnyStorage, AppendsToAnEmptiedFileWithNoBuffer) {
  this->put("log", "old");
  const auto log = this->storage.start_appending(this->dir / "log");
  ASSERT_TRUE(log);
  EXPECT_FALSE(this->storage.has_content(this->dir / "log"));
  EXPECT_EQ((*log)->append("one "), Failure());
  EXPECT_EQ((*log)->append("two"), Failure());
  EXPECT_EQ(this->get("log"), "one two");
}

TYPED_TEST(AnyStorage, ReplacesAnEndReadsAStartAndRenames) {
  this->put("file", "one two three");
  EXPECT_EQ(this->storage.replace_end(this->dir / "file", 4, "2"), Failure());
  EXPECT_NE(this->storage.replace_end(this->dir / "file", 6, "gap"), Failure());
  EXPECT_EQ(this->storage.read_start(this->dir / "file", 3).value(), "one");
  EXPECT_EQ(this->storage.rename(this->dir / "file", this->dir / "moved"), Failure());
  EXPECT_FALSE(this->storage.has(this->dir / "file"));
  EXPECT_EQ(this->get("moved"), "one 2");
}

TYPED_TEST(AnyStorage, GivesALockToOneHolderAtATime) {
  const auto take = [&](const char* name) {
    return this->storage.try_lock(this->dir / name).value();
  };
  std::unique_ptr<Lock> held = take("a.lock");
  EXPECT_TRUE(held);
  EXPECT_FALSE(take("a.lock"));
  EXPECT_TRUE(take("b.lock"));
  held.reset();
  EXPECT_FALSE(this->storage.has(this->dir / "a.lock"));
  EXPECT_TRUE(take("a.lock"));
}

TYPED_TEST(AnyStorage, FinishesBackgroundWorkAndReportsIt) {
  this->storage.in_background([&] { return this->storage.replace(this->dir / "file", "done"); });
  EXPECT_EQ(this->get("file"), "done");
  const auto job = this->storage.in_background([] { return Failure(Error{"no room"}); });
  EXPECT_EQ(job->outcome(), Error{"no room"});
}

TYPED_TEST(AnyStorage, TakesAnyCharacterAndALongPath) {
  std::string folder = "Zoë 火 🕯 100% & #1";
  for (int depth = 0; depth < 4; ++depth) folder += "/" + std::string(80, 'a');
  this->put((folder + "/Ярость.json").c_str(), "kept");
  EXPECT_EQ(this->get((folder + "/Ярость.json").c_str()), "kept");
  const std::vector<FileInfo> entries = this->storage.list(this->dir / folder).value();
  ASSERT_EQ(entries.size(), 1);
  EXPECT_EQ(entries[0].path.filename().string(), "Ярость.json");
  this->storage.remove(entries[0].path);
}

#ifdef _WIN32

TEST(FileStorage, WaitsForAFileThatIsBrieflyHeldOpen) {
  const TempDir dir;
  platform::FileStorage storage;
  std::ifstream scanner(dir.write("file", "old"));
  const std::jthread leaving([&] {
    std::this_thread::sleep_for(std::chrono::milliseconds(30));
    scanner.close();
  });
  EXPECT_EQ(storage.replace(dir / "file", "new"), Failure());
  EXPECT_EQ(dir.read("file"), "new");
}

TEST(FileStorage, LeavesAFileWholeIfItStaysHeld) {
  const TempDir dir;
  platform::FileStorage storage;
  const std::ifstream editor(dir.write("file", "old"));
  EXPECT_THAT(storage.replace(dir / "file", "new").value().message, HasSubstr("cannot be written"));
  EXPECT_EQ(dir.read("file"), "old");
  EXPECT_FALSE(storage.has(dir / "file.new"));
}

TEST(FileStorage, RefusesTheNameOfADevice) {
  EXPECT_THAT(platform::FileStorage().replace("nul", "lost").value().message,
              HasSubstr("not an ordinary file"));
}

#else

TEST(FileStorage, WritesThroughALinkAndKnowsABrokenOne) {
  const TempDir dir;
  platform::FileStorage storage;
  std::filesystem::create_symlink(dir.write("file", "old"), dir / "link");
  EXPECT_EQ(storage.replace(dir / "link", "new"), Failure());
  EXPECT_EQ(dir.read("file"), "new");
  EXPECT_TRUE(storage.info(dir / "link").is_link);
  storage.remove(dir / "file");
  EXPECT_EQ(storage.info(dir / "link").kind, FileKind::Unreadable);
}

TEST(FileStorage, MakesFoldersForThePlayerAloneAndLeavesOthersAsTheyAre) {
  namespace fs = std::filesystem;
  const TempDir dir;
  platform::FileStorage storage;
  const fs::perms shared = fs::perms::owner_all | fs::perms::group_read;
  fs::permissions(dir.path(), shared);
  ASSERT_EQ(storage.replace(dir / "a/b/file", ""), Failure());
  ASSERT_TRUE(storage.try_lock(dir / "c/lock"));
  ASSERT_TRUE(storage.start_appending(dir / "d/log"));
  for (const char* folder : {"a", "a/b", "c", "d"})
    EXPECT_EQ(fs::status(dir / folder).permissions(), fs::perms::owner_all) << folder;
  EXPECT_EQ(fs::status(dir.path()).permissions(), shared);
}

#endif

}  // namespace
}  // namespace emberdeep
