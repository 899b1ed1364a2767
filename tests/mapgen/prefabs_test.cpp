#include <set>

#include "base/algorithms.hpp"
#include "mapgen/floors.hpp"
#include "support/physics.hpp"

namespace emberdeep::testing {
namespace {

bool draws(const PrefabDef& prefab, char mark) {
  return std::ranges::any_of(prefab.map.rows, [&](const auto& row) { return contains(row, mark); });
}

// One small room with nothing symmetric about it, and nothing else by chance.
constexpr const char* kCrookedRoom = R"(
  [act.cellars]
  prefabs = 1
  vaults = 0
  features = []
  [prefab.crooked]
  weight = 10000
  map = """
  ######
  #==..#
  #&...+
  #....#
  ######
  """
)";

TEST(Prefabs, EveryOneTurnsUp) {
  std::set<PrefabKind> found;
  for (const Floor& floor : sample_floors()) {
    found.insert(floor.plan.prefabs.begin(), floor.plan.prefabs.end());
  }
  EXPECT_GE(found.size(), 30 + base_content().acts.size());
  for (const PrefabKind kind : base_content().prefabs.kinds()) {
    EXPECT_TRUE(found.contains(kind)) << base_content().prefabs[kind].id;
  }
}

TEST(Prefabs, ARunRarelyHasTheSameOneTwice) {
  std::set<std::pair<std::uint64_t, PrefabKind>> distinct;
  std::size_t placed = 0;
  for (const Floor& floor : sample_floors()) {
    for (const PrefabKind kind : floor.plan.prefabs) distinct.emplace(floor.seed, kind);
    placed += floor.plan.prefabs.size();
  }
  EXPECT_GE(distinct.size() * 100, placed * 98);
}

TEST(Prefabs, TreasureIsAlwaysGuarded) {
  for (const PrefabDef& prefab : base_content().prefabs) {
    const bool guarded =
        draws(prefab, 'm') || std::ranges::any_of(prefab.legend, [&](const LegendEntry& entry) {
          return entry.monster && draws(prefab, entry.mark);
        });
    EXPECT_TRUE(guarded || !draws(prefab, '$')) << prefab.id;
  }
}

TEST(Prefabs, AreStampedInAllEightTurnsAndMirrors) {
  const Content content = modded_content(kCrookedRoom);
  std::set<std::vector<Point>> shapes;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    const TileMap map = plan_floor(content, seed, 1).map;
    if (!map.find(kLava)) continue;
    const Point brazier = map.find(kBrazier).value();
    std::vector<Point> shape = map.layer(Layer::Glowing).points();
    std::erase_if(shape, [&](Point p) { return !symbol_of(map[p].terrain); });  // The shrine.
    for (Point& p : shape) p = p - brazier;
    shapes.insert(shape);
  }
  EXPECT_EQ(shapes.size(), 8);
}

TEST(Prefabs, TheWayOnNeverLeadsThroughOne) {
  // Its only path is marked with ash, which the Cellars do not otherwise have.
  const Content content = modded_content(R"(
    [prefab.long_hall]
    weight = 10000
    map = """
    #############################
    +```````````````````````````+
    #############################
    """
  )");
  for (const Generator generator : kAll<Generator>) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
      const Floor floor = make_floor(content, seed, 1, generator);
      std::vector<Point> hall = floor.plan.map.layer(Layer::Safe).points();
      std::erase_if(hall, [&](Point p) { return floor.plan.map[p].terrain != kAsh; });
      ASSERT_FALSE(hall.empty()) << floor;
      EXPECT_GT(safe_steps(floor.plan.map, floor.plan.start, hall)[floor.plan.goal], 0) << floor;
    }
  }
}

}  // namespace
}  // namespace emberdeep::testing
