#include <fmt/format.h>

#include "mapgen/floors.hpp"
#include "support/physics.hpp"

namespace emberdeep::testing {
namespace {

// The same keys for each act.
std::string in_every_act(std::string_view keys) {
  return fmt::format("[act.cellars]\n{0}\n[act.warrens]\n{0}\n[act.forge]\n{0}\n", keys);
}

// An empty room of any size, with a door at one end of each wall.
std::string plain_prefab(Size size) {
  std::vector<std::string> rows(size.height, std::string(size.width, '#'));
  bounds(size).grown(-1).for_each([&](Point p) { rows[p.y][p.x] = '.'; });
  rows[0][1] = rows[1][size.width - 1] = '+';
  rows[size.height - 1][size.width - 2] = rows[size.height - 2][0] = '.';
  return fmt::format("[prefab.plain_{}_{}]\nweight = 10000\nmap = \"\"\"\n{}\n\"\"\"\n", size.width,
                     size.height, fmt::join(rows, "\n"));
}

void expect_sound_floors(const std::string& mod) {
  const Content content = modded_content(mod);
  for (const Generator generator : kAll<Generator>) {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
      for (const int depth : {1, 8, 12}) {
        const Floor floor = make_floor(content, seed, depth, generator);
        ASSERT_TRUE(is_connected(floor));
        ASSERT_NE(floor.plan.start, floor.plan.goal) << floor;
        for (const PlannedMonster& monster : floor.plan.monsters) {
          ASSERT_FALSE(within_radius(monster.at, floor.plan.start, kMaxRadius)) << floor;
        }
      }
    }
  }
}

TEST(OddMods, NoneOfAnything) {
  expect_sound_floors(
      in_every_act("features = []\ndoors = 0\ntraps = 0\nprefabs = 0\ngroups = 0\nitems = 0"));
}

TEST(OddMods, MoreOfEverythingThanWouldFit) {
  expect_sound_floors(
      in_every_act("doors = 100\ntraps = 100\nprefabs = 20\ngroups = 100\nitems = 100"));
}

TEST(OddMods, AFloodOfHazards) {
  expect_sound_floors(in_every_act(R"(features = [
    { terrain = "chasm", count = 20, size = 999 },
    { terrain = "brazier", count = 20, size = 30 },
    { terrain = "lava", count = 100, size = 999 },
  ])"));
}

TEST(OddMods, PrefabsFromTheSmallestToTheLargest) {
  std::string mod = in_every_act("prefabs = 12");
  for (const Size size : {Size{3, 3}, Size{4, 4}, Size{3, 18}, Size{30, 3}, Size{6, 5}, Size{8, 10},
                          Size{29, 17}, Size{30, 18}}) {
    mod += plain_prefab(size);
  }
  expect_sound_floors(mod);
}

TEST(OddMods, ALastActOfOneFloorWithNoArena) {
  const Content content = modded_content(R"(
    [act.abyss]
    first_depth = 13
    last_depth = 13
    generators = ["caves"]
    features = [{ terrain = "chasm", count = 9, size = 9 }]
  )");
  const Floor floor = make_floor(content, 1, 13);
  EXPECT_TRUE(is_connected(floor));
  EXPECT_TRUE(floor.plan.exit);
  EXPECT_FALSE(floor.plan.map.find(kChasm));
  EXPECT_EQ(floor.plan.items.at(0), (PlannedItem{{content.dungeon.ember}, floor.plan.goal}));
  EXPECT_TRUE(plan_floor(content, 1, 12).map.find(Terrain::StairsDown));
}

}  // namespace
}  // namespace emberdeep::testing
