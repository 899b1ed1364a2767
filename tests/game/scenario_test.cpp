#include <fstream>
#include <sstream>

#include "support/stage.hpp"

namespace emberdeep {
namespace {

std::string mistakes_of(const std::string& text) {
  const Result<Scenario> scenario = read_scenario({"duel.toml", text}, *small_world());
  return scenario ? "" : scenario.error().message;
}

TEST(Scenario, GivesAFullLanternAndNothingUnlisted) {
  const auto content = real_world();
  const RunSetup setup{.scenario = or_throw(read_scenario({"bare.toml", "map = '@.'"}, *content))};
  const View view = view_of(new_world(content, setup));
  EXPECT_EQ(view.hero.oil, view.hero.max_oil);
  EXPECT_TRUE(view.pack.empty() && view.hero.boons.empty() && view.items.empty() &&
              view.monsters.empty());
}

TEST(Scenario, SetsAnyStatAndHpSetsTheMaximumToo) {
  const std::string stats = "st = 3\nhd = 4\nag = 5\nwl = 6\nhp = 500\nfatigue = 2\nstamina = 9";
  const View view = Stage({.map = "@g", .hero = stats, .foe = stats}).view();
  const auto check = [](const Vitals& one) {
    EXPECT_EQ(one.stats, (Stats{{3, 4, 5, 6}}));
    EXPECT_EQ(std::tuple(one.hp, one.max_hp, one.fatigue, one.stamina), std::tuple(500, 500, 2, 9));
  };
  check(view.hero);
  check(view.monsters.at(0));
}

TEST(Scenario, NamesTheFileLineAndCauseOfAMistake) {
  const std::string foe = "map = '@g'\n[[monster]]\nmark = 'g'\n";
  const std::vector<std::tuple<std::string, int, std::string>> cases{
      {"map = '''\n@.\n.x\n'''", 3, "'x' is neither"},
      {"map = '''\n@.\n.@\n'''", 3, "more than one '@'"},
      {"map = '''\n@.\n...\n'''", 3, "row"},
      {"\nmap = '..'", 2, "no '@'"},
      {"map = '@" + std::string(256, '.') + "'", 1, "256"},
      {"map = '@'\ndepth = 9", 2, "depth"},
      {"map = '@'\n[hero]\nst = 19", 3, "18"},
      {"map = '@'\n[hero]\nstamnia = 1", 3, "stamina"},
      {"map = '@'\n[hero]\ngear = ['swrod']", 3, "sword"},
      {"map = '@'\n[hero]\ngear = ['ember']", 2, "treasure"},
      {"map = '@'\n[hero\n", 2, "table"},
      {foe + "kind = 'fo'", 4, "foe"},
      {foe + "kind = 'foe'\nstate = 'hunted'", 5, "hunting"},
      {foe + "kind = 'foe'\nterrain = 'wall'", 2, "nothing can stand"},
      {foe + "kind = 'foe'\n[[item]]\nmark = 'g'\nkind = 'gem'", 5, "already stands"},
      {foe + "kind = 'foe'\n[[item]]\nmark = 'x'\nkind = 'gem'", 5, "not on the map"}};
  for (const auto& [text, line, cause] : cases) {
    EXPECT_TRUE(says(mistakes_of(text), "duel.toml:" + std::to_string(line) + ": ")) << text;
    EXPECT_TRUE(says(mistakes_of(text), cause)) << text;
  }
}

TEST(Scenario, ReadsAsAnEditorOnWindowsSavesIt) {
  const auto content = small_world();
  const auto hash = [&](const std::string& text) { return hash_of(drawn_world(content, text)); };
  EXPECT_EQ(hash("\xEF\xBB\xBFMap = '''\r\n  @g \r\n  ..\r\n'''\r\n[[Monster]]\r\nmark = "
                 "'g'\r\nKIND = 'Foe'"),
            hash("map = '''\n@g\n..\n'''\n[[monster]]\nmark = 'g'\nkind = 'foe'\n"));
}

TEST(Scenario, TheManualsExampleLoads) {
  std::ostringstream text;
  text << std::ifstream(EMBERDEEP_SOURCE "/examples/ledge.toml").rdbuf();
  EXPECT_EQ(or_throw(read_scenario({"ledge.toml", text.str()}, *real_world())).monsters.size(), 2U);
}

TEST(Scenario, RefusesGearThatCouldNotBeSaved) {
  for (const std::string gear : {"kind = 'sparks', count = 3", "kind = 'healing', count = 100",
                                 "kind = 'sword', bonus = 9999"}) {
    const auto scenario =
        read_scenario({"s.toml", "map = '@.'\n[hero]\ngear = [{ " + gear + " }]"}, *small_world());
    ASSERT_FALSE(scenario) << gear;
    EXPECT_TRUE(says(scenario.error().message, "can be at most"));
  }
}

}  // namespace
}  // namespace emberdeep
