#include <set>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "codec/json.hpp"
#include "host/memory_storage.hpp"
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
  RecordProperty("bytes", std::to_string(dir.read("film").size()));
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
  const ModdedContent changed =
      content_with("[monster.aardvark]\nglyph = 'a'\nhp = 4\n" + with_small_lantern());
  ActiveRun run = must(ActiveRun::resume(real_storage(), changed, files));
  play_on(run, 5);
  const Recording recording = must(run.recording());
  EXPECT_THAT(refusal(verify(recording, changed)), HasSubstr("no longer the same"));
  EXPECT_EQ(must(frame_at(recording, 0)).catalogue->monsters.size() + 1,
            must(frame_at(recording, 7)).catalogue->monsters.size());
}

TEST_F(Recordings, ThatWereKeptCanStillBeWatched) {
  std::set<int> formats;
  for (const auto& kept :
       std::filesystem::directory_iterator(EMBERDEEP_SOURCE "/tests/store/kept")) {
    if (kept.path().extension() != ".rec") continue;
    SCOPED_TRACE(kept.path());
    formats.insert(std::stoi(kept.path().filename()));
    const Replay replay = replay_of(must(read_recording(real_storage(), kept.path())));
    ASSERT_GT(replay.stamps.size(), 200);
    for (const int index : {0, 199, 200}) {
      EXPECT_EQ(must(replay.frame(index)).view.turn, replay.stamps[index].turn);
    }
  }
  EXPECT_EQ(formats.size(), kRecordingFormat) << "every format needs a kept recording";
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

TEST_F(Recordings, MayBePaddedWithZeros) {
  crash_after(5);
  resume().close();
  dir.write("film", dir.read("film") + std::string(4096, '\0'));
  EXPECT_EQ(must(read_recording(real_storage(), dir / "film")).frames.size(), 6);
  {
    ActiveRun run = resume();
    play_on(run, 1);
    EXPECT_THAT(run.take_notices(), IsEmpty());
    run.close();
  }
  EXPECT_EQ(must(read_recording(real_storage(), dir / "film")).frames.size(), 7);
}

void rename_key(Node& table, std::string_view from, std::string_view to) {
  table.set(to, Node(*table.find(from)));
  table.erase(from);
}

// Today's format stands for an old one here: its keys are renamed, and a step names them back.
TEST_F(Recordings, PassThroughTheMigrationsAfterTheirFormat) {
  ActiveRun run = start();
  play_on(run, 5);
  const std::string today = must(run.recording()).text;
  std::string text;
  for (const std::string_view line : split(trimmed(today), '\n')) {
    Node node = must(parse_json(line));
    if (Node* catalogue = node.find("catalogue")) rename_key(*catalogue, "monsters", "beasts");
    if (node.find("hash")) rename_key(node, "hash", "digest");
    for (const char* key : {"view", "change"}) {
      if (Node* seen = node.find(key); seen && seen->find("hero")) rename_key(*seen, "hero", "you");
    }
    text += to_json(node) + '\n';
  }
  text += closing_line(hash_lines(text));
  EXPECT_THAT(refusal(parse_recording(text)), HasSubstr("damaged"));

  std::vector chain(recording_migrations().begin(), recording_migrations().end());
  chain.push_back({.catalogue = [](Node& node) { rename_key(node, "beasts", "monsters"); },
                   .view = [](Node& node) { rename_key(node, "you", "hero"); },
                   .frame = [](Node& node) { rename_key(node, "digest", "hash"); }});
  const Recording recording = must(parse_recording(text, chain));
  EXPECT_TRUE(must(frame_at(recording, 5)).view == view_of(run.world()));
  EXPECT_EQ(refusal(verify(recording, hardy_content())), "");
}

TEST_F(Recordings, OfAnotherEditionDoNotExcuseAFaultInThisOne) {
  Recorder recorder;
  const ModdedContent earlier = hardy_content_with("[dungeon]\nmax_oil = 9000\n");
  Save save = fresh_run(earlier, 7);
  save.world.inventory.oil = 9000;
  recorder.begin_chapter(save);
  save = fresh_run(hardy_content(), 7);
  recorder.begin_chapter(save);
  const auto verdict = [&] {
    return refusal(verify(must(read_recording(real_storage(), dir.write("film", recorder.bytes()))),
                          hardy_content()));
  };
  EXPECT_THAT(verdict(), HasSubstr("no longer the same"));
  must(make_move(save, {command::Wait{}}));
  save.world.rng.next();
  recorder.add(save, {command::Wait{}}, {});
  EXPECT_THAT(verdict(), HasSubstr("first that differs"));
}

struct MeteredStorage : MemoryStorage {
  Failure replace(const Path& file, std::string_view bytes) override {
    written[file] += bytes.size();
    return MemoryStorage::replace(file, bytes);
  }
  Failure replace_end(const Path& file, std::uint64_t kept, std::string_view bytes) override {
    written[file] += bytes.size();
    return MemoryStorage::replace_end(file, kept, bytes);
  }
  std::map<Path, std::size_t> written;
};

// A save is as large as its world, however long the run, so only a recording could outgrow turns.
TEST_F(Recordings, AreWrittenOnceHoweverManySnapshotsAndSittingsThereAre) {
  MeteredStorage storage;
  for (int sitting = 0; sitting < 3; ++sitting) {
    ActiveRun run = must(
        ActiveRun::open(storage, hardy_content(), {"run", "film"}, fresh_run(hardy_content(), 7)));
    for (int pause = 0; pause < 5; ++pause) {
      play_on(run, 10);
      run.note_pause();
    }
    run.close();
  }
  EXPECT_LT(storage.written["film"], storage.info("film").size * 11 / 10);
  EXPECT_EQ(must(read_recording(storage, "film")).frames.size(), 151);
}

}  // namespace
}  // namespace emberdeep
