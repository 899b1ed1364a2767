// Which runs a data folder offers, and how it scores them.

#include "run/saved_runs.hpp"

#include "play/in_memory.hpp"
#include "run/run_setup.hpp"

namespace emberdeep {
namespace {

struct DataHome : InMemory {
  static std::string save_of(std::uint64_t id) {
    return "data/saves/" + std::to_string(id) + ".json";
  }

  // The hero is about to die of poison.
  ActiveRun start(RunInfo info = {}) const {
    write("doom.toml", "map = '@.'\n[hero]\nhp = 1\nstatuses = { poisoned = 50 }\n");
    const RunSetup setup =
        run_setup(host, *built_in().content, {.seed = "7", .scenario = "doom.toml"}).value();
    Save fresh = fresh_save(host, built_in().content, setup, std::move(info));
    fresh.info.from_scenario = false;
    Failure why_no_files;
    ActiveRun run = runs.start(std::move(fresh), why_no_files);
    run.start_saving();
    runs.note_played(run);
    return run;
  }

  // Returns its id.
  std::uint64_t start_and_quit(RunInfo info = {}) const {
    ActiveRun run = start(std::move(info));
    EXPECT_EQ(run.close(), Failure());
    return run.save().info.id;
  }

  void die(ActiveRun run) const {
    while (run.world().state == RunState::Playing) ASSERT_TRUE(run.play(command::Wait{}));
    ASSERT_TRUE(runs.record_ending(run));
    ASSERT_EQ(run.close(), Failure());
  }

  std::uint64_t latest() const { return runs.resume_latest().value().save().info.id; }

  std::vector<bool> which_are_ranked() const {
    std::vector<RunSummary> history = runs.history();
    std::ranges::sort(history, {}, &RunSummary::id);
    std::vector<bool> ranked;
    ranked.reserve(history.size());
    for (const RunSummary& run : history) ranked.push_back(!why_unranked(run));
    return ranked;
  }

  SavedRuns runs{host, built_in()};
};

TEST_F(DataHome, APermadeathRunStaysEndedWhateverCopyIsPutBack) {
  const std::string save = save_of(start_and_quit());
  const std::string copy = read(save);
  die(runs.resume_latest().value());
  for (const std::string& name : {save, save + ".bak", std::string("data/saves/spare.json")}) {
    SCOPED_TRACE(name);
    write(name, copy);
    EXPECT_TRUE(runs.in_progress().empty());
    EXPECT_FALSE(runs.resume_latest());
    EXPECT_THAT(runs.resume(name).error().message, HasSubstr("already ended"));
    EXPECT_EQ(read(name), copy);
    host.storage->remove(name);
  }
  EXPECT_EQ(runs.history().size(), 1);
}

TEST_F(DataHome, AnExplorersCopyMayBePutBack) {
  const std::string save = save_of(start_and_quit({.mode = Mode::Explorer}));
  const std::string copy = read(save);
  die(runs.resume_latest().value());
  write(save, copy);
  EXPECT_EQ(runs.resume_latest().value().world().state, RunState::Playing);
}

TEST_F(DataHome, TheLatestRunIsTheLastPlayedWhateverElseIsInTheFolder) {
  const std::uint64_t older = start_and_quit();
  const std::uint64_t newer = start_and_quit();
  write(save_of(older), read(save_of(older)));  // This gives it the later date.
  write("data/saves/notes.json", "{}");
  EXPECT_EQ(runs.in_progress().size(), 2);
  EXPECT_EQ(latest(), newer);

  host.storage->remove(save_of(newer));
  EXPECT_EQ(latest(), newer) << "its backup is still there";

  runs.note_played(runs.resume(save_of(older)).value());
  EXPECT_EQ(latest(), older);
  die(runs.resume_latest().value());
  EXPECT_EQ(latest(), newer);
}

TEST_F(DataHome, TheOrderOfPlayIsReadAsAnEditorLeavesIt) {
  const std::uint64_t older = start_and_quit();
  start_and_quit();
  write("data/played.txt", "\xef\xbb\xbf\r\n" + std::to_string(older) + ".json\r\n\r\n");
  EXPECT_EQ(latest(), older);
}

TEST_F(DataHome, OnlyTheFirstTryAtADailyRunIsRanked) {
  const std::uint64_t first = start_and_quit({.daily = true});
  die(start({.daily = true}));
  die(start());  // The same seed, typed in.
  die(runs.resume(save_of(first)).value());
  EXPECT_THAT(which_are_ranked(), testing::ElementsAre(true, false, false));
}

TEST_F(DataHome, AbandoningADailyRunDoesNotGiveAnotherTry) {
  ASSERT_EQ(runs.abandon(save_of(start_and_quit({.daily = true}))), Failure());
  die(start({.daily = true}));
  EXPECT_THAT(which_are_ranked(), testing::ElementsAre(false));
}

TEST_F(DataHome, ARunWithAModIsListedButNotRanked) {
  die(start({.mods = {"riches"}}));
  die(start());
  EXPECT_THAT(which_are_ranked(), testing::ElementsAre(false, true));
  EXPECT_TRUE(ranked_first(runs.history(), Mode::Permadeath).front().mods.empty());
}

}  // namespace
}  // namespace emberdeep
