// Chains that content can make as long as it likes, none of which may use up the stack.

#include <fmt/format.h>

#include "support/physics.hpp"
#include "support/stage.hpp"

namespace emberdeep {
namespace {

// The hero stands west of the first of many rows.
std::string field_of(const std::string& row, int rows) {
  std::string map = "@" + row;
  for (int y = 1; y < rows; ++y) map += "\n#" + row;
  return map;
}

TEST(Chain, OfEightThousandKegBeetlesRunsToItsEnd) {
  const auto content = real_world();
  const std::string text = fmt::format(
      "map = '''\n{}\n'''\nhero.hp = 9999\nmonster = [{{ mark = 'F', kind = 'keg_beetle', hp = 1 "
      "}}]",
      field_of(std::string(90, 'F'), 91));
  World world = drawn_world(content, text);
  ASSERT_EQ(world.floor.monsters.size(), 8190U);
  or_throw(step(world, command::Move{Direction::E}));
  EXPECT_TRUE(world.floor.monsters.empty());
  EXPECT_EQ(world.tally.kills, 8190);
}

TEST(Chain, OfDeathsSpreadsOutwards) {
  Stage stage(
      {.map = "@.......\n.ggggggg",
       .power = at_spot("{ do = 'perish' }"),
       .foe = "hp = 1",
       .kind = "on = [{ when = 'death', radius = 1, effects = [{ do = 'damage', dice = 1 }] }]"});
  std::vector<int> steps;
  for (const event::Befell& death : stage.cast({{4, 1}}).all<event::Befell>())
    steps.push_back(distance(death.who.at, {4, 1}));
  EXPECT_EQ(steps, (std::vector{0, 1, 1, 2, 2, 3, 3}));
}

TEST(Chain, OfTrapsIsSprungOneAtATime) {
  // Each trap throws the next creature onto the next trap, and then hurts it where it lands.
  std::string map = "@^";
  for (int i = 0; i < 3; ++i) map += "d^";
  Stage stage({.map = map,
               .content = "[trap.spikes]\nradius = 1\neffects = [{ do = 'shove' }, { do = 'noise', "
                          "distance = 9, if = { hero = true } }]"});
  stage.east();
  ASSERT_EQ(stage.all<event::TrapSprung>().size(), 4U);
  const auto is_din = [](const Event& told) { return std::holds_alternative<event::Noted>(told); };
  const Events first(stage.events.begin(), std::ranges::find_if(stage.events, is_din));
  EXPECT_EQ(only<event::TrapSprung>(first).size(), 1U);
}

TEST(Chain, OfRisingsThatTheGroundKeepsUpComesToAnEnd) {
  Stage stage(
      {.map = "@.g",
       .power = at_spot("{ do = 'perish' }"),
       .foe = "terrain = 'altar'",
       .kind = "on = [{ when = 'death', effects = [{ do = 'become', monster = 'post', who = 'self' "
               "}] }]",
       .content = "[terrain.altar]\nqualities = ['clear', 'walkable']\nenter = [{ do = 'become', "
                  "monster = 'foe', if = { trait = 'rooted' } }, { do = 'perish' }]"});
  EXPECT_EQ(stage.cast({{2, 0}}).foes(), 0);
  EXPECT_GT(stage.all<event::Transformed>().size(), 2U);
  EXPECT_EQ(stage.view().kills, 1);
}

TEST(Chain, OfKillsDoesNotFeedOnTheKillersOwnSummons) {
  Stage stage({.map = "...\n.@g\n...",
               .perks = "on = [{ when = 'kill', effects = [{ do = 'summon', monster = 'post' }, { "
                        "do = 'invoke', ability = 'cull' }] }]",
               .foe = "hp = 1",
               .content = "[ability.cull]\n" +
                          doing("{ do = 'perish', unless = { hero = true } }", "radius = 4")});
  const auto deaths = std::ranges::count(stage.east().all<event::Befell>(), event::Happening::Dies,
                                         &event::Befell::what);
  EXPECT_EQ(deaths, 2);
  EXPECT_EQ(stage.view().kills, 1);
}

TEST(Chain, OfGroundAndInvokedAbilitiesStaysShallow) {
  // Each of two grounds lays the other, at the end of as many invocations as the loader allows.
  constexpr int kLinks = 250;
  std::string content;
  for (const auto& [one, other] : {std::pair("a", "b"), std::pair("b", "a")}) {
    content += fmt::format(
        "[terrain.{0}]\nqualities = ['clear', 'walkable', 'bare']\nenter = [{{ do = 'invoke', "
        "ability = '{0}0' }}]\n",
        one);
    for (int i = 0; i < kLinks; ++i)
      content += fmt::format(
          "[ability.{0}{1}]\neffects = [{{ do = 'invoke', ability = '{0}{2}' }}]\n", one, i, i + 1);
    content += fmt::format("[ability.{}{}]\neffects = [{{ do = 'spread', terrain = '{}' }}]\n", one,
                           kLinks, other);
  }
  Stage stage({.map = "@", .power = doing("{ do = 'spread', terrain = 'a' }"), .content = content});
  EXPECT_EQ(stage.cast().world.floor.map.terrain({0, 0}), stage.id<Terrain>("b"));
}

}  // namespace
}  // namespace emberdeep
