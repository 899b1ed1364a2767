#include "base/limits.hpp"
#include "store/recording/gzip.hpp"
#include "store/recording/playback.hpp"
#include "store/runs.hpp"

namespace emberdeep {
namespace {

using Recordings = WithFiles;

TEST_F(Recordings, ShowWhatTheHeroSawAcrossResumes) {
  std::vector<View> seen;
  for (int sitting = 0; sitting < 3; ++sitting) {
    ActiveRun run = start();
    for (int move = 0; move < 170; ++move) {
      seen.push_back(view_of(run.world()));
      play_on(run, 1);
    }
    if (sitting != 1) run.close();
  }
  const Replay replay = replay_of(must(read_recording(real_storage(), dir / "film")));
  ASSERT_EQ(replay.stamps.size(), seen.size() + 1);
  for (std::size_t index = 0; index < seen.size(); index += 13) {
    EXPECT_TRUE(must(replay.frame(static_cast<int>(index))).view == seen[index]) << index;
  }
}

TEST_F(Recordings, HoldOnlyAcceptedCommands) {
  ActiveRun run = start();
  EXPECT_FALSE(run.play(command::Choose{3}));
  EXPECT_FALSE(run.play(command::Drop{19}));
  EXPECT_EQ(must(run.recording()).frames.size(), 1);
  EXPECT_EQ(dir.read("run.journal"), "");
}

// Runs follow one another until there are 10,000 moves, so no seed has to win.
TEST_F(Recordings, OfTenThousandMovesTakeUnderAMegabyte) {
  constexpr int kMoves = 10'000;
  files.save.reset();
  ActiveRun run = start();
  for (int made = 0; made < kMoves; made += run.save().moves) {
    if (made > 0) run.replace(fresh_run(hardy_content(), made));
    play_on(run, kMoves - made);
  }
  ASSERT_EQ(refusal(run.close()), "");
  EXPECT_LT(dir.read("film").size(), 1'000'000);
  const Recording recording = must(read_recording(real_storage(), dir / "film"));
  for (std::size_t index = 0; index < recording.frames.size(); ++index) {
    ASSERT_LT(index - recording.frames[index].keyframe, 200) << "a jump there would be slow";
  }
  EXPECT_EQ(refusal(verify(recording, hardy_content())), "");
}

TEST_F(Recordings, NameTheFirstTurnThatDiffers) {
  Save save = fresh_run(hardy_content(), 7);
  Recorder recorder;
  recorder.begin_chapter(save);
  int strayed = 0;
  for (int move = 1; move <= 8; ++move) {
    must(make_move(save, {command::Wait{}}));
    if (move == 5) {
      save.world.rng.next();
      strayed = save.world.turn;
    }
    recorder.add(save, {command::Wait{}}, {});
  }
  const Recording recording =
      must(read_recording(real_storage(), dir.write("film", recorder.bytes())));
  EXPECT_THAT(refusal(verify(recording, hardy_content())),
              HasSubstr("turn " + std::to_string(strayed) + " (move 5,"));
}

TEST_F(Recordings, CanBeWatchedButNotVerifiedAfterTheRulesChange) {
  crash_after(5);
  resume().close();
  const ModdedContent changed = content_with("[monster.aardvark]\nglyph = 'a'\nhp = 4\n");
  ActiveRun run = must(ActiveRun::resume(real_storage(), changed, files));
  play_on(run, 5);
  const Recording recording = must(run.recording());
  EXPECT_THAT(refusal(verify(recording, changed)), HasSubstr("no longer the same"));
  EXPECT_EQ(must(frame_at(recording, 0)).catalogue->monsters.size() + 1,
            must(frame_at(recording, 7)).catalogue->monsters.size());
}

TEST_F(Recordings, ThatWereKeptCanStillBeWatched) {
  const Replay replay = replay_of(
      must(read_recording(real_storage(), EMBERDEEP_SOURCE "/tests/store/kept/1-rogue.rec")));
  ASSERT_GT(replay.stamps.size(), 200);
  for (const int index : {0, 199, 200}) {
    EXPECT_EQ(must(replay.frame(index)).view.turn, replay.stamps[index].turn);
  }
}

TEST_F(Recordings, ThatAreBadAreRefusedWithTheCause) {
  crash_after(5);
  const std::string good = dir.read("film");
  const std::string text = must(gunzip(good, limits::kRecordingBytes));
  const auto reading = [&](const std::string& bytes) {
    return refusal(read_recording(real_storage(), dir.write("bad", bytes)));
  };
  const std::string newer = std::to_string(kRecordingFormat + 1);
  std::string flipped = good;
  flipped[good.size() - 6] ^= 1;
  EXPECT_THAT(reading(good.substr(0, good.size() / 2)), HasSubstr("cut short"));
  EXPECT_THAT(reading(gzip(text.substr(0, text.rfind("{\"checksum")))), HasSubstr("cut short"));
  EXPECT_THAT(reading(flipped), HasSubstr("corrupted"));
  EXPECT_THAT(reading(gzip(std::string(text).insert(text.find("\"turn\":") + 7, " "))),
              HasSubstr("edited"));
  EXPECT_THAT(reading(dir.read("run")), HasSubstr("not an Emberdeep recording"));
  EXPECT_THAT(reading(gzip("{\"emberdeep_recording\":" + newer + "}\n")), HasSubstr("newer"));
  EXPECT_THAT(reading(gzip("{\"emberdeep_recording\":1}\n" + std::string(99, '[') + "\n")),
              HasSubstr("64"));
  const std::string mebibyte = gzip(std::string(limits::kMiB, ' '));
  std::string bomb;
  for (int count = 0; count <= 256; ++count) bomb += mebibyte;
  EXPECT_THAT(reading(bomb), HasSubstr("limit of 256 MiB"));
}

}  // namespace
}  // namespace emberdeep
