#include <gmock/gmock.h>

#include "terminal/scenes.hpp"

namespace emberdeep {
namespace {

using testing::HasSubstr;

struct Runs : testing::Test {
  std::vector<std::string> files(const std::string& folder, const std::string& extension) const {
    std::vector<std::string> found;
    std::error_code ignored;
    for (const auto& entry :
         std::filesystem::directory_iterator(tmux.home() + "/" + folder, ignored)) {
      if (entry.path().extension() == extension) found.push_back(entry.path());
    }
    return found;
  }

  std::string output_of(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), EMBERDEEP_BINARY);
    return run_program(std::move(arguments), "", {{"EMBERDEEP_HOME", tmux.home()}}).out;
  }

  testing::AssertionResult begin(std::string_view scenario, const std::string& flags = "") const {
    tmux.launch(flags + " --scenario " + tmux.dir().write("scene.toml", scenario));
    return tmux.shows("Esc menu");
  }

  testing::AssertionResult answers(std::vector<std::string> keys, const std::string& text) const {
    tmux.press(std::move(keys));
    return tmux.shows(text);
  }

  testing::AssertionResult quit() const {
    if (auto ended = answers({"q"}, "status=0"); !ended) return ended;
    tmux.run("clear");
    return tmux.lacks("status=0");
  }

  Tmux tmux;
};

TEST_F(Runs, AreSavedListedAndContinued) {
  ASSERT_TRUE(begin(kQuietRoom, "--name '../{0} %s Zoë'"));
  ASSERT_TRUE(answers({".", ".", "F5"}, "Saved."));
  ASSERT_TRUE(answers({"F9"}, "checkpoints."));
  ASSERT_TRUE(quit());
  ASSERT_TRUE(begin(kQuietRoom, "--name Bo"));
  ASSERT_TRUE(answers({".", ".", "."}, "turn 3"));
  ASSERT_TRUE(quit());

  tmux.launch("--continue");
  ASSERT_TRUE(tmux.shows("loaded."));
  EXPECT_TRUE(tmux.shows("turn 3"));
  ASSERT_TRUE(quit());
  tmux.launch();
  ASSERT_TRUE(tmux.shows("F9 continues: Bo the fighter"));
  ASSERT_TRUE(answers({"Tab"}, "../{0} %s Zoë the fighter"));
  ASSERT_TRUE(answers({"x", "1", "y"}, "F9 continues: ../{0}"));
  EXPECT_TRUE(answers({"F9"}, "turn 2"));
  EXPECT_EQ(files("saves", ".json").size(), 1);
}

TEST_F(Runs, AreSavedWhenTheTerminalCloses) {
  ASSERT_TRUE(begin(kQuietRoom));
  ASSERT_TRUE(answers({".", ".", ".", "m"}, "Messages"));
  tmux.close();
  ASSERT_TRUE(eventually([&] { return files("saves", ".lock").empty(); }));
  EXPECT_THAT(files("saves", ".journal"), testing::IsEmpty());
  EXPECT_THAT(output_of({"save", "check", files("saves", ".json").at(0)}), HasSubstr("turn 3"));
}

TEST_F(Runs, AreRecoveredAfterAKill) {
  ASSERT_TRUE(begin(kQuietRoom));
  ASSERT_TRUE(answers({".", ".", "."}, "turn 3"));
  kill(tmux.game_pid(), SIGKILL);
  ASSERT_TRUE(tmux.shows("status=137"));
  tmux.type("\n");
  tmux.run("stty sane\n");
  tmux.launch("--continue");
  EXPECT_TRUE(tmux.shows("recovered,"));
  EXPECT_TRUE(tmux.shows("turn 3"));
}

TEST_F(Runs, ThatDidNotLoadAreNeverWrittenTo) {
  tmux.dir().write("home/saves/1.json", R"({"emberdeep_save": 1, "wor)");
  tmux.launch();
  ASSERT_TRUE(tmux.shows("cannot be read"));
  ASSERT_TRUE(answers({"F9"}, "cannot be opened"));
  kill(tmux.game_pid(), SIGHUP);
  ASSERT_TRUE(tmux.shows("status="));
  EXPECT_EQ(tmux.dir().read("home/saves/1.json"), R"({"emberdeep_save": 1, "wor)");
}

TEST_F(Runs, EndWithDeathAndLeaveAnAccountAndARecording) {
  ASSERT_TRUE(begin(std::string(kHopelessFight) + "[[hero.gear]]\nkind = 'healing'\n", "--seed 5"));
  ASSERT_TRUE(tmux.press_until(".", "You have died"));
  EXPECT_THAT(files("saves", ".json"), testing::IsEmpty());
  const std::string account = tmux.dir().read(files("history", ".txt").at(0));
  for (const char* part : {"killed by a troll", "seed 5", "#@T.#", "might have helped", "healing"})
    EXPECT_THAT(account, HasSubstr(part));
  // In play `v` heaves, so straight after a death it would be dropped as typed ahead.
  ASSERT_TRUE(answers({"F12", "v"}, "Left/Right step"));
  ASSERT_TRUE(answers({"q"}, "You have died"));
  ASSERT_TRUE(answers({"c", "h"}, "Choose a run to watch"));
  ASSERT_TRUE(answers({"Enter"}, "Left/Right step"));
  EXPECT_THAT(output_of({"replay", "--verify", files("recordings", ".rec").at(0)}),
              HasSubstr("Verified"));
}

TEST_F(Runs, ReturnToTheirCheckpointEvenFromDeath) {
  ASSERT_TRUE(begin(kHopelessFight, "--mode explorer"));
  ASSERT_TRUE(answers({"F5"}, "Saved,"));
  ASSERT_TRUE(tmux.press_until(".", "You have died"));
  ASSERT_TRUE(answers({"F9"}, "checkpoint."));
  EXPECT_TRUE(tmux.shows("turn 0"));
}

TEST_F(Runs, BeginFromATypedSeedOrTheDate) {
  tmux.launch();
  ASSERT_TRUE(tmux.shows("Take a lantern"));
  ASSERT_TRUE(answers({"Tab", "m", "s", "18446744073709551615", "Enter"}, "floor 1"));
  ASSERT_TRUE(quit());
  EXPECT_THAT(output_of({"save", "check", files("saves", ".json").at(0)}),
              HasSubstr("seed 18446744073709551615, explorer"));

  const auto today = [] { return run_program({"date", "-u", "+Seed %Y%m%d"}).out.substr(0, 13); };
  const std::string before = today();
  tmux.launch("--daily --class mage", "TZ=AAA-14");
  ASSERT_TRUE(tmux.shows("floor 1"));
  ASSERT_TRUE(answers({"@"}, "Seed "));
  EXPECT_THAT(tmux.screen(), testing::AnyOf(HasSubstr(before), HasSubstr(today())));
}

TEST_F(Runs, AreScoredBestFirstWithExplorersApart) {
  const auto finished = [&](const std::string& id, const std::string& more) {
    tmux.dir().write(
        "home/history/" + id + ".json",
        R"({"class":"mage","rules":"stamina","state":"dead","id":")" + id + "\"," + more + "}");
  };
  finished("1", R"("name":"Low","score":10)");
  finished("2", R"("name":"High","score":20)");
  finished("3", R"("name":"Safe","score":90,"mode":"explorer")");
  finished("4", "broken");
  EXPECT_THAT(output_of({"scores"}), testing::ContainsRegex("High.*Low.*Explorer.*Safe"));
  EXPECT_EQ(std::ranges::count(output_of({"scores", "--json"}), '\n'), 3);
}

TEST_F(Runs, AreWatchedWithStepsJumpsAndThePack) {
  tmux.launch("replay '" EMBERDEEP_SOURCE "/tests/store/kept/1-rogue.rec'");
  ASSERT_TRUE(tmux.shows("pause"));
  ASSERT_TRUE(tmux.lacks("pause 0/"));
  ASSERT_TRUE(answers({"Home", "Right", "Right", "Left"}, "play  1/"));
  ASSERT_TRUE(answers({"t", "150", "Enter"}, "turn 150"));
  ASSERT_TRUE(answers({"f", "2", "Enter"}, "floor 2"));
  ASSERT_TRUE(answers({"i"}, "(in use)"));
  ASSERT_TRUE(answers({"q", "+"}, "16/s"));
  EXPECT_TRUE(quit());
}

}  // namespace
}  // namespace emberdeep
