#include <set>

#include "mapgen/cells.hpp"
#include "mapgen/floors.hpp"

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
  EXPECT_GT(cells_in_act("cellars", Terrain::Brazier), 3 * cells_in_act("forge", Terrain::Brazier));
  EXPECT_GT(cells_in_act("warrens", Terrain::Water), 3 * cells_in_act("cellars", Terrain::Water));
  EXPECT_GT(cells_in_act("warrens", Terrain::Moss), 3 * cells_in_act("cellars", Terrain::Moss));
  EXPECT_GT(cells_in_act("forge", Terrain::Lava), 3 * cells_in_act("warrens", Terrain::Lava));
}

TEST(Terrain, TheLastFloorHasNoChasm) {
  for (const Floor& floor : sample_floors()) {
    if (floor.depth < base_content().last_depth()) continue;
    EXPECT_FALSE(floor.plan.map.find(Terrain::Chasm)) << floor;
  }
}

TEST(Terrain, NothingThatWouldBurnLiesBesideAFlame) {
  for (const Floor& floor : sample_floors()) {
    const TileMap& map = floor.plan.map;
    for (const Point p : map.layer(Layer::Glowing).grown().points()) {
      const bool tinder = map[p].terrain == Terrain::Moss || map[p].terrain == Terrain::Web;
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
