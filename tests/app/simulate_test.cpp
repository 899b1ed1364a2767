#include <fmt/format.h>
#include <gmock/gmock.h>

#include "base/text.hpp"
#include "support/process.hpp"
#include "support/temp_dir.hpp"

namespace emberdeep {
namespace {

// A mod makes the hero frail, so that runs are short.
struct Simulate : testing::Test {
  TempDir mod;

  Finished simulate(const std::string& flags) const {
    mod.write("frail.toml", "[class.fighter]\nhp = 0\nhd = 3\nhp_per_floor = 0\ngear = []\n");
    std::vector<std::string> arguments{EMBERDEEP_BINARY, "simulate", "--mod", mod.path()};
    for (const std::string_view word : split(flags, ' ')) arguments.emplace_back(word);
    return run_program(std::move(arguments));
  }
};

TEST_F(Simulate, DoesNotCreditARunWithAFloorAboveItsStart) {
  EXPECT_THAT(simulate("--seeds 1..1").out, testing::HasSubstr("Reached floor 3"));
  const Finished deep = run_program(
      {EMBERDEEP_BINARY, "simulate", "--seeds", "1..1", "--depth", "4", "--bot", "naive"});
  EXPECT_EQ(deep.status, 0) << deep.err;
  EXPECT_THAT(deep.out, testing::Not(testing::HasSubstr("Reached floor 3")));
}

TEST_F(Simulate, PrintsTheSameRunsInSeedOrderWhateverTheJobs) {
  const Finished alone = simulate("--seeds 5..10 --json --jobs 1");
  EXPECT_EQ(simulate("--seeds 5..10 --json --jobs 4").out, alone.out);

  const std::vector<std::string_view> lines = split(trimmed(alone.out), '\n');
  ASSERT_EQ(lines.size(), 6U) << alone.err;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    EXPECT_THAT(std::string(lines[i]),
                testing::MatchesRegex(fmt::format(
                    R"(."seed":"{}","class":"fighter","outcome":"dead","depth":[0-9]+,)"
                    R"("turns":[0-9]+,"cause":"[a-z_]+","hash":"[0-9a-f]+",)"
                    R"("kit":"soldier","vow":0,"boons":.*,"took_ember":false,"bosses":.*)",
                    5 + i)));
  }
}

TEST_F(Simulate, SumsUpWithAConfidenceInterval) {
  const Finished finished = simulate("--seeds 1..10 --bot naive");
  EXPECT_THAT(finished.out, testing::ContainsRegex(R"(fighter +0 of 10 +0\.0% \(0\.0-27\.8%\))"));
  EXPECT_THAT(finished.out, testing::HasSubstr("Stuck: 0"));
}

TEST_F(Simulate, EveryBotPlaysToAnEnd) {
  for (const std::string bot :
       {"rester", "circler", "dancer", "sniper", "skulker", "diver", "skipper"}) {
    EXPECT_THAT(simulate("--seeds 1..1 --json --bot " + bot).out,
                testing::HasSubstr(R"("outcome":"dead")"))
        << bot;
  }
}

TEST_F(Simulate, RefusesWrongUsage) {
  for (const std::string flags :
       {"--seeds 9..1", "--seeds 1..2 --bot clever", "--seeds 1..2 --jobs 0"}) {
    EXPECT_EQ(simulate(flags).status, 2) << flags;
  }
}

TEST_F(Simulate, SumsUpLightAndBreathForEachOfTheNewBots) {
  for (const std::string bot : {"autopilot", "steady", "miser"}) {
    EXPECT_THAT(simulate("--seeds 1..2 --bot " + bot).out,
                testing::AllOf(testing::HasSubstr("Turns by flame: shuttered"),
                               testing::HasSubstr("no monster seen or heard"),
                               testing::HasSubstr("Stuck: 0")));
  }
}

TEST_F(Simulate, PlaysTheKitAndVowThatAreAskedFor) {
  for (const std::string kit : {"berserker", "2"}) {
    EXPECT_THAT(simulate("--seeds 1..1 --json --vow 3 --kit " + kit).out,
                testing::HasSubstr(R"("kit":"berserker","vow":3,)"));
  }
  EXPECT_THAT(simulate("--seeds 1..1 --json --bot naive --kit fencer").out,
              testing::HasSubstr(R"("class":"rogue")"));
}

TEST_F(Simulate, NamesWhatIsWrongWithAKitAVowOrABoon) {
  for (const auto& [flags, cause] :
       {std::pair("--kit 3", "the fighter has 2 kits"),
        {"--kit fenser", "'fencer'"},
        {"--kit fencer --class mage", "is the rogue's, and not the mage's"},
        {"--vow 11", "there is no vow 11"},
        {"--boon vampyre", "'vampire'"}}) {
    const Finished finished = simulate(std::string("--seeds 1..1 ") + flags);
    EXPECT_NE(finished.status, 0) << flags;
    EXPECT_THAT(finished.err, testing::HasSubstr(cause));
  }
}

TEST_F(Simulate, CountsHowOftenEachBoonIsOfferedTakenAndWins) {
  // With nothing on the first floor, every run lives to be offered a boon.
  mod.write("empty.toml",
            "[act.cellars]\ngroups = 0\nprefabs = 0\nvaults = 0\ntraps = "
            "0\n[dungeon]\nwanderer_turns = 100000\n");
  const std::string flags = "--seeds 1..3 --class rogue --bot autopilot --boon pilgrim";
  const std::string runs = simulate(flags + " --json").out;
  const auto taken = std::ranges::count_if(split(runs, '\n'), [](std::string_view line) {
    return line.find(R"("boons":["pilgrim")") != std::string_view::npos;
  });
  ASSERT_EQ(taken, 3) << runs;
  EXPECT_THAT(simulate(flags).out,
              testing::ContainsRegex(fmt::format("pilgrim +{0} +{0} +[0-9]+ +[0-9]+%", taken)));
}

TEST_F(Simulate, SolvesDuelsOnlyUnderRulesThatHaveTheMoves) {
  EXPECT_THAT(simulate("--seeds 1..1 --duels --rules brawl").err,
              testing::HasSubstr("guards and heaves"));
  EXPECT_THAT(simulate("--seeds 1..1 --duels --json").err, testing::HasSubstr("--json"));
}

}  // namespace
}  // namespace emberdeep
