#include <fmt/format.h>
#include <gmock/gmock.h>

#include <set>

#include "codec/json.hpp"
#include "support/process.hpp"
#include "support/temp_dir.hpp"

namespace emberdeep {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

struct Modding : testing::Test {
  static constexpr const char* kUndertow = EMBERDEEP_SOURCE "/examples/undertow";
  TempDir dir;

  Finished game(std::vector<std::string> arguments, std::string_view input = "") const {
    arguments.insert(arguments.begin(), EMBERDEEP_BINARY);
    return run_program(std::move(arguments), input, {{"EMBERDEEP_HOME", dir / "home"}});
  }
  Node start_of(std::vector<std::string> flags) const {
    flags.insert(flags.begin(), {"agent", "--seed", "3"});
    return parse_json(game(std::move(flags)).out).value();
  }
  static std::int64_t number(const Node& table, std::string_view key) {
    return *table.find(key)->as<std::int64_t>();
  }
};

TEST_F(Modding, InstallsAnotherProgramsZipAndGivesItOnlyToThoseWhoAsk) {
  const std::string archive = dir / "frost-1.0.zip";
  const std::string examples = EMBERDEEP_SOURCE "/examples";
  run_program({"cmake", "-E", "chdir", examples, "cmake", "-E", "tar", "cf", archive,
               "--format=zip", "frost"});
  const std::string plain = game({"agent", "--seed", "1"}).out;
  EXPECT_THAT(game({"mod", "install", archive}).out, HasSubstr("Installed frost"));
  EXPECT_THAT(game({"mod", "list", "--json"}).out,
              AllOf(HasSubstr(R"({"name":"frost",)"), HasSubstr(R"("on":true)")));
  EXPECT_EQ(game({"agent", "--seed", "1"}).out, plain);
  EXPECT_THAT(game({"--reader"}).out, HasSubstr("Begin as a rimecaller"));

  const std::string save = dir / "run.json";
  const std::string recording = dir / "run.rec";
  game({"agent", "--mod", "frost", "--class", "rimecaller", "--save", save, "--record", recording},
       R"({"do":"wait"})");
  EXPECT_THAT(game({"agent", "--save", save}).out, HasSubstr(R"("class":"rimecaller")"));
  EXPECT_THAT(game({"replay", "--verify", recording}).out, HasSubstr("Verified"));
  EXPECT_THAT(game({"save", "import", save}).out, HasSubstr("Added: Rimecaller"));
  EXPECT_THAT(game({"mod", "remove", "frost"}).out, HasSubstr("A run needs it"));
  EXPECT_THAT(game({"save", "check", save}).err, HasSubstr("needs the mod frost"));
  EXPECT_EQ(game({"mod", "remove", "frost"}).status, 1);
}

TEST_F(Modding, ChecksOneModOnTopOfAnother) {
  dir.write("base/a.toml", "[monster.gnat]\nglyph = 'i'\nhp = 1");
  dir.write("addon/a.toml", "[monster.gnat]\nhp = 2");
  EXPECT_EQ(game({"content", "check", dir / "addon"}).status, 1);
  const Finished both = game({"content", "check", dir / "addon", "--mod", dir / "base"});
  EXPECT_EQ(both.status, 0);
  EXPECT_THAT(both.out, HasSubstr("'base' and 'addon' clash: both set monster.gnat.hp"));
}

TEST_F(Modding, ADeepStartHasAGrownHeroOnTheSeedsOwnFloor) {
  const Node deep = start_of({"--depth", "6"});
  const Node& hero = *deep.find("hero");
  EXPECT_EQ(number(deep, "depth"), 6);
  EXPECT_EQ(number(deep, "turn"), 0);
  EXPECT_EQ(number(hero, "hp"), number(hero, "max_hp"));
  EXPECT_GT(number(hero, "max_hp"), number(*start_of({}).find("hero"), "max_hp"));
  EXPECT_GE(hero.find("boons")->as<Node::List>()->size(), 5U);
  const Node floor = *parse_json(game({"map", "--seed", "3", "--depth", "6", "--json"}).out);
  EXPECT_EQ(*floor.find("start"), Node(Node::List{*hero.find("x"), *hero.find("y")}));
  EXPECT_THAT(game({"agent", "--depth", "13"}).err, HasSubstr("floors 1 to 12"));
}

TEST_F(Modding, ADeepStartPassesFloorsThatKillTheBotAndIsNotScored) {
  dir.write("doom/a.toml",
            "[class.fighter]\non = [{ when = 'turn', effects = [{ do = 'damage', dice = 9999, "
            "who = 'self' }] }]");
  const std::string said =
      game({"--reader", "--depth", "4", "--mod", dir / "doom"}, "wait\nyes\nwait\nyes\n").out;
  EXPECT_THAT(said, AllOf(HasSubstr("on floor 4"), HasSubstr("Not ranked")));
  EXPECT_EQ(game({"scores", "--json"}).out, "");
}

TEST_F(Modding, AScenarioIsTriedAsOneFight) {
  dir.write("foes/a.toml", R"([monster]
gnat = { glyph = "i", hp = 1, damage = 1, weight = 0 }
titan = { glyph = "T", hp = 9999, damage = 99, st = 18, weight = 0 })");
  const auto tried = [&](const std::string& hero, const std::string& kind) {
    const std::string file =
        dir.write("fight.toml", "map = '@...m'\nhero = { " + hero +
                                    " }\nmonster = [{ mark = 'm', kind = '" + kind + "' }]");
    return game({"simulate", "--seeds", "1..8", "--scenario", file, "--mod", dir / "foes"}).out;
  };
  EXPECT_THAT(tried("hp = 500", "gnat"), AllOf(HasSubstr("8 of 8"), HasSubstr("of health left")));
  EXPECT_THAT(tried("hp = 1", "titan"), AllOf(HasSubstr("Deaths: 8"), HasSubstr("titan")));
}

TEST_F(Modding, AnActHasOnlyTheMonstersThatItNames) {
  dir.write("mod/a.toml",
            "[monster.gnat]\nglyph = 'i'\nhp = 1\nweight = 0\n[act.warrens]\nmonsters = ['gnat']\n"
            "prefabs = 0\nvaults = 0\nstonework = 'forge'");
  const auto kinds_on = [&](const std::string& depth) {
    std::set<std::string> kinds;
    const Node floor = *parse_json(game({"map", "--seed", "1", "--depth", depth, "--route", "none",
                                         "--json", "--mod", dir / "mod"})
                                       .out);
    for (const Node& monster : *floor.find("monsters")->as<Node::List>())
      kinds.insert(*monster.find("kind")->as<std::string>());
    return kinds;
  };
  EXPECT_THAT(kinds_on("5"), testing::ElementsAre("gnat"));
  EXPECT_THAT(kinds_on("3"), Not(testing::Contains("gnat")));
}

TEST_F(Modding, TheBotWinsTheExampleAct) {
  constexpr int kLastSeed = 20;
  const std::string win = R"("outcome":"won","depth":15)";
  EXPECT_EQ(game({"content", "check", kUndertow}).status, 0);
  std::string runs;
  for (int seed = 1; seed < kLastSeed && runs.find(win) == std::string::npos; seed += 2) {
    runs += game({"simulate", "--mod", kUndertow, "--seeds", fmt::format("{}..{}", seed, seed + 1),
                  "--class", "all", "--depth", "13", "--json"})
                .out;
  }
  EXPECT_THAT(runs, AllOf(HasSubstr(win), Not(HasSubstr("stuck"))));
}

}  // namespace
}  // namespace emberdeep
