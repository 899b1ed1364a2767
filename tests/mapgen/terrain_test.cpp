#include <set>

#include "mapgen/cells.hpp"
#include "mapgen/floors.hpp"
#include "support/physics.hpp"

namespace emberdeep::testing {
namespace {

int cells_in_act(std::string_view act, Terrain terrain) {
  int total = 0;
  for (const Floor& floor : sample_floors()) {
    if (floor.seed >= 10 || base_content().acts[base_content().act_at(floor.depth)].id != act) {
      continue;
    }
    bounds(kFloorSize).for_each([&](Point p) {
      total += static_cast<int>(floor.plan.map[p].terrain == terrain);
    });
  }
  return total;
}

TEST(Terrain, EachActHasFarMoreOfItsOwnTerrainThanAnother) {
  EXPECT_GT(cells_in_act("cellars", Terrain::Door), 3 * cells_in_act("warrens", Terrain::Door));
  EXPECT_GT(cells_in_act("cellars", kBrazier), 3 * cells_in_act("forge", kBrazier));
  EXPECT_GT(cells_in_act("warrens", kWater), 3 * cells_in_act("cellars", kWater));
  EXPECT_GT(cells_in_act("warrens", kMoss), 3 * cells_in_act("cellars", kMoss));
  EXPECT_GT(cells_in_act("forge", kLava), 3 * cells_in_act("warrens", kLava));
}

TEST(Terrain, TheLastFloorHasNoChasm) {
  for (const Floor& floor : sample_floors()) {
    if (floor.depth < base_content().last_depth()) continue;
    EXPECT_FALSE(floor.plan.map.find(kChasm)) << floor;
  }
}

TEST(Terrain, NothingThatWouldBurnLiesBesideAFlame) {
  for (const Floor& floor : sample_floors()) {
    const TileMap& map = floor.plan.map;
    for (const Point p : map.layer(Layer::Glowing).grown().points()) {
      const bool tinder = map[p].terrain == kMoss || map[p].terrain == kWeb;
      ASSERT_FALSE(tinder || map[p].gas > 0) << p.x << "," << p.y << " on " << floor;
    }
  }
}

TEST(Terrain, NothingMovesUntilItIsDisturbed) {
  for (const Floor& floor : sample_floors()) {
    EXPECT_TRUE(floor.plan.map.layer(Layer::Restless).empty()) << floor;
  }
}

TEST(Terrain, EveryTrapTurnsUp) {
  std::set<TrapKind> found;
  for (const Floor& floor : sample_floors()) {
    const TileMap& map = floor.plan.map;
    for (const Point p : (map.layer(Layer::Walkable) - map.layer(Layer::Safe)).points()) {
      if (const auto trap = map[p].trap()) found.insert(*trap);
    }
  }
  for (const TrapKind kind : base_content().traps.kinds()) {
    EXPECT_TRUE(found.contains(kind)) << base_content().traps[kind].id;
  }
}

}  // namespace
}  // namespace emberdeep::testing
