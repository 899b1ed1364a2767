#include "store/recording/playback.hpp"
#include "store/runs.hpp"

namespace emberdeep {
namespace {

using Recovery = WithFiles;

TEST_F(Recovery, ACrashLosesNoMoveMessageOrFrame) {
  const std::uint64_t last = crash_after(600).back();
  ActiveRun run = resume();
  EXPECT_EQ(hash_of(run.world()), last);
  EXPECT_THAT(run.take_notices(), Contains(HasSubstr("recovered")));

  ActiveRun straight =
      must(ActiveRun::open(real_storage(), hardy_content(), {}, fresh_run(hardy_content(), 7)));
  play_on(straight, 600);
  EXPECT_TRUE(run.save().messages == straight.save().messages);
  const Recording recording = must(read_recording(real_storage(), dir / "film"));
  EXPECT_EQ(recording.frames.size(), 601);
  EXPECT_EQ(refusal(verify(recording, hardy_content())), "");
}

TEST_F(Recovery, ACleanExitLeavesOnlyTheSaveAndSaysNothing) {
  {
    ActiveRun run = start();
    play_on(run, 10);
    ASSERT_EQ(refusal(run.close()), "");
  }
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(dir.path()), {}), 2);
  EXPECT_THAT(resume().take_notices(), IsEmpty());
}

TEST_F(Recovery, AJournalCutAnywhereGivesItsLastWholeMove) {
  const std::vector<std::uint64_t> hashes = crash_after(8);
  const std::string journal = dir.read("run.journal");
  const LoadedSave start = must(load_save(real_storage(), dir / "run", hardy_content()));
  for (std::size_t length = 0; length < journal.size(); length += 7) {
    LoadedSave loaded = start;
    // A power cut may leave zeros where the rest should be.
    loaded.journal = journal.substr(0, length) + std::string(9, '\0');
    EXPECT_THAT(recover(loaded, [](auto&&...) {}), Contains(HasSubstr("damaged")));
    EXPECT_EQ(hash_of(loaded.save.world), hashes[std::ranges::count(*loaded.journal, '\n')]);
  }
}

TEST_F(Recovery, ChangedRulesOpenTheLastTurnThatMatches) {
  crash_after(8);
  LoadedSave loaded = must(load_save(real_storage(), dir / "run", hardy_content()));
  // The sixth move comes out another way, as it would have under other rules.
  Save other = loaded.save;
  loaded.journal = "";
  for (int move = 1; move <= 8; ++move) {
    must(make_move(other, {command::Wait{}}));
    if (move == 6) other.world.rng.next();
    *loaded.journal += journal_line(other, {command::Wait{}});
  }
  EXPECT_THAT(recover(loaded, [](auto&&...) {}), Contains(HasSubstr("rules have changed")));
  EXPECT_EQ(loaded.save.moves, 5);
}

TEST_F(Recovery, ADamagedSaveIsKeptAndItsBackupLosesNothing) {
  const std::uint64_t last = crash_after(600).back();
  const std::string damaged = dir.read("run").substr(0, 999);
  dir.write("run", damaged);
  ActiveRun run = resume();
  EXPECT_EQ(hash_of(run.world()), last);
  EXPECT_THAT(run.take_notices(), Contains(HasSubstr("backup")));
  EXPECT_EQ(dir.read("run.damaged"), damaged);
}

TEST_F(Recovery, AnotherRunsJournalIsKeptButNotPlayed) {
  crash_after(8);
  const std::string journal = dir.read("run.journal");
  const Save other = fresh_run(hardy_content(), 8);
  dir.write("run", to_save_file(save_to_node(other), Encoding::Json));
  EXPECT_EQ(hash_of(resume().world()), hash_of(other.world));
  EXPECT_EQ(dir.read("run.kept.journal"), journal);
}

TEST_F(Recovery, ADamagedRecordingDoesNotStopARunWhoseFilesTheGameNamed) {
  files.named_by_game = true;
  crash_after(8);
  dir.write("film", "rubbish");
  EXPECT_THAT(resume().take_notices(), Contains(HasSubstr("recording")));
  EXPECT_EQ(dir.read("film.damaged"), "rubbish");
}

TEST_F(Recovery, CheckpointsSurviveACrashAndAreForExplorersOnly) {
  std::uint64_t marked = 0;
  {
    ActiveRun run = start(Mode::Explorer);
    play_on(run, 20);
    ASSERT_EQ(refusal(run.save_now()), "");
    marked = hash_of(run.world());
    play_on(run, 20);
    ASSERT_EQ(refusal(run.return_to_checkpoint()), "");
    play_on(run, 5);
  }
  ActiveRun run = resume();
  EXPECT_NE(hash_of(run.world()), marked);
  ASSERT_EQ(refusal(run.return_to_checkpoint()), "");
  EXPECT_EQ(hash_of(run.world()), marked);
  const Recording recording = must(run.recording());
  EXPECT_EQ(recording.chapters.size(), 1);
  EXPECT_EQ(refusal(verify(recording, hardy_content())), "");

  ActiveRun final =
      must(ActiveRun::open(real_storage(), hardy_content(), {}, fresh_run(hardy_content(), 1)));
  EXPECT_THAT(refusal(final.return_to_checkpoint()), HasSubstr("explorer"));
}

TEST_F(Recovery, ASaveThatLostItsFormatNumberFallsBackOnItsBackup) {
  const std::uint64_t last = crash_after(8).back();
  std::string bytes = dir.read("run");
  bytes[bytes.find("emberdeep_save")] = 'x';
  dir.write("run", bytes);
  EXPECT_EQ(hash_of(resume().world()), last);
}

TEST_F(Recovery, AnOversizedJournalDoesNotBarAGoodSave) {
  crash_after(8);
  std::filesystem::resize_file(dir / "run.journal", 17 << 20);
  EXPECT_THAT(resume().take_notices(), Contains(HasSubstr("journal is damaged")));
}

// Each id sorts before those of its kind, so every index moves.
constexpr const char* kUnusedContent = R"(
[monster.aardvark]
glyph = 'a'
hp = 4
weight = 0
[potion.ale]
weight = 0
effects = [{ do = 'heal', dice = 1 }]
[look.aaa]
for = 'potion'
[weapon.adze]
weight = 0
damage = '1d4'
[ability.aah]
effects = [{ do = 'heal', dice = 1 }]
[status.aching]
[element.acid]
[terrain.adobe]
glyph = '0'
qualities = []
[trap.aaa_trap]
weight = 0
effects = [{ do = 'heal', dice = 1 }]
)";

TEST_F(Recovery, NewContentCostsNoTurn) {
  crash_after(243);
  const ModdedContent later = hardy_content_with(kUnusedContent);
  ActiveRun run = must(ActiveRun::resume(real_storage(), later, files));
  EXPECT_EQ(run.save().moves, 243);
  EXPECT_THAT(run.take_notices(), testing::ElementsAre(HasSubstr("recovered")));
  play_on(run, 5);
  EXPECT_EQ(refusal(verify(must(run.recording()), later)), "");
}

// Under these rules the lantern is never as full as it was, so no move plays out the same.
const ModdedContent& other_rules() {
  static const ModdedContent modded = hardy_content_with(with_small_lantern());
  return modded;
}

TEST_F(Recovery, AJournalThatCannotBeUsedIsKeptWithTheSaveThatItFollows) {
  const std::uint64_t last = crash_after(8).back();
  ActiveRun run = must(ActiveRun::resume(real_storage(), other_rules(), files));
  EXPECT_EQ(run.save().moves, 0);
  EXPECT_THAT(run.take_notices(),
              testing::ElementsAre(HasSubstr("rules have changed"), HasSubstr("run.kept")));
  // The version that wrote them can still open the pair.
  const RunFiles kept{dir / "run.kept"};
  EXPECT_EQ(hash_of(must(ActiveRun::resume(real_storage(), hardy_content(), kept)).world()), last);
}

TEST_F(Recovery, AfterAPauseAnUpgradeHasNothingToReplay) {
  {
    ActiveRun run = start();
    EXPECT_FALSE(run.awaits_pause());
    play_on(run, 8);
    ASSERT_TRUE(run.awaits_pause());
    run.note_pause();
    EXPECT_FALSE(run.awaits_pause());
  }
  ActiveRun run = must(ActiveRun::resume(real_storage(), other_rules(), files));
  EXPECT_EQ(run.save().moves, 8);
  EXPECT_THAT(run.take_notices(), testing::ElementsAre(HasSubstr("recovered")));
}

TEST_F(Recovery, ARecordingWhoseLastWriteWasTornIsMendedFromTheJournal) {
  crash_after(8);
  const std::string save = dir.read("run");
  const std::string journal = dir.read("run.journal");
  const std::size_t before = dir.read("film").size();
  resume();
  const std::string film = dir.read("film");
  for (const std::size_t length : {before, film.size() - 1}) {
    dir.write("run", save);
    dir.write("run.journal", journal);
    dir.write("film", film.substr(0, length));
    resume();
    const Recording recording = must(read_recording(real_storage(), dir / "film"));
    EXPECT_EQ(recording.frames.size(), 9);
    EXPECT_EQ(refusal(verify(recording, hardy_content())), "");
  }
}

}  // namespace
}  // namespace emberdeep
