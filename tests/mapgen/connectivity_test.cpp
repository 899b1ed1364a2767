#include <cstdlib>

#include "base/text.hpp"
#include "mapgen/cells.hpp"
#include "mapgen/floors.hpp"
#include "support/physics.hpp"

namespace emberdeep::testing {
namespace {

std::uint64_t seeds_to_try() {
  const char* asked = std::getenv("EMBERDEEP_SEEDS");
  return parse_unsigned(asked != nullptr ? asked : "100").value();
}

class EveryGenerator : public ::testing::TestWithParam<Generator> {};

INSTANTIATE_TEST_SUITE_P(Mapgen, EveryGenerator, ::testing::ValuesIn(kAll<Generator>),
                         [](const auto& test) { return std::string(name_of(test.param)); });

TEST_P(EveryGenerator, ConnectsEveryFloor) {
  for (std::uint64_t seed = 0; seed < seeds_to_try(); ++seed) {
    for (int depth = 1; depth <= base_content().last_depth(); ++depth) {
      ASSERT_TRUE(is_connected(make_floor(base_content(), seed, depth, GetParam())));
    }
  }
}

TEST(Connectivity, EveryRouteKeepsTheGuarantees) {
  for (std::uint64_t seed = 0; seed < seeds_to_try(); ++seed) {
    for (const Floor& floor : whole_dungeon(seed)) {
      ASSERT_TRUE(is_connected(floor));
      ASSERT_EQ(floor.plan.map.size(), (Size{80, 40}));
      for (const PlannedMonster& monster : floor.plan.monsters)
        ASSERT_FALSE(within_radius(monster.at, floor.plan.start, kMaxRadius)) << floor;
    }
  }
}

TEST(Connectivity, TheCheckNoticesAGoalRingedWithWater) {
  Floor floor = sample_floors().front();
  ASSERT_TRUE(is_connected(floor));
  for (const Point way : kFourWays) floor.plan.map.set_terrain(floor.plan.goal + way, kWater);
  EXPECT_FALSE(is_connected(floor));
}

// Tries all 256 ways that a cell's neighbours can be, against a flood fill among them.
TEST(Connectivity, ACellCanBeWalkedRoundExactlyWhenItsSidesStayJoined) {
  constexpr Point kCentre{2, 2};
  for (unsigned pattern = 0; pattern < 256; ++pattern) {
    TileMap map = map_of({5, 5}, Terrain::Wall);
    for_each_bit(pattern, [&](int i) { map.set_terrain(kCentre + kEightWays[i], Terrain::Floor); });
    bool joined = true;
    for (const Point from : kFourWays) {
      if (!map.is(kCentre + from, Layer::Safe)) continue;
      const Grid<int> steps = safe_steps(map, kCentre + from);
      for (const Point to : kFourWays) {
        joined = joined && (!map.is(kCentre + to, Layer::Safe) || steps[kCentre + to] >= 0);
      }
    }
    EXPECT_EQ(mapgen::can_walk_round(map.layer(Layer::Safe), kCentre), joined) << pattern;
  }
}

}  // namespace
}  // namespace emberdeep::testing
