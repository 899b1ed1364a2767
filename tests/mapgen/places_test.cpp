// Ways down, routes, shrines and vaults, as the base game has them.

#include <set>

#include "base/algorithms.hpp"
#include "mapgen/floors.hpp"

namespace emberdeep::testing {
namespace {

const std::vector<Floor>& routed_floors() {
  static const std::vector<Floor> sample = [] {
    std::vector<Floor> floors;
    for (std::uint64_t seed = 0; seed < 30; ++seed) append(floors, whole_dungeon(seed));
    return floors;
  }();
  return sample;
}

bool has_arena(const Floor& floor) {
  return floor.depth % 4 == 0;
}

TEST(Places, ThereAreEnoughOfEachAndAllTurnUp) {
  const Content& content = base_content();
  EXPECT_GE(content.routes.size(), 12);
  EXPECT_GE(content.vaults.size(), 12);
  EXPECT_GE(content.prefabs.size() - content.acts.size(), 60);

  std::set<RouteKind> routes;
  std::set<VaultKind> vaults;
  for (const Floor& floor : routed_floors()) {
    if (floor.route) routes.insert(*floor.route);
    for (const PlannedVault& vault : floor.plan.vaults) vaults.insert(vault.kind);
  }
  EXPECT_EQ(count_of(routes), content.routes.size());
  EXPECT_EQ(count_of(vaults), content.vaults.size());
  for (const VaultDef& vault : content.vaults) EXPECT_GE(vault.solutions.size(), 2U) << vault.id;
}

TEST(Places, TwoWaysLeadDownFromEachFloorButThoseWithAnArena) {
  for (const Floor& floor : routed_floors()) {
    if (floor.depth == base_content().last_depth()) continue;
    const std::vector<WayDown>& ways = floor.plan.ways;
    ASSERT_EQ(ways.size(), has_arena(floor) ? 1U : 2U) << floor;
    EXPECT_EQ(ways.front().at, floor.plan.goal);
    EXPECT_EQ(ways.front().route, routes_to(base_content(), floor.seed, floor.depth + 1).front());
    EXPECT_EQ(ways.front().route == ways.back().route, has_arena(floor));
  }
}

TEST(Places, EachFloorHasOneShrineAndItsRoutesPrize) {
  const Content& content = base_content();
  for (const Floor& floor : routed_floors()) {
    EXPECT_EQ(std::ranges::count(floor.plan.fixtures, content.dungeon.shrine.value(),
                                 &PlannedFixture::kind),
              1)
        << floor;
    if (!floor.route) continue;
    for (const Prize& prize : content.routes[*floor.route].prizes) {
      EXPECT_TRUE(std::ranges::any_of(floor.plan.items, [&](const PlannedItem& lying) {
        return (lying.item.kind == prize.item ||
                content.items[lying.item.kind].category == prize.any_of) &&
               (!prize.runed || lying.item.rune);
      })) << floor;
    }
  }
}

TEST(Places, AVaultShowsTwoOrThreePrizesThatDiffer) {
  for (const Floor& floor : routed_floors()) {
    EXPECT_TRUE(has_arena(floor) || !floor.plan.vaults.empty()) << floor;
    for (const PlannedVault& vault : floor.plan.vaults) {
      std::set<ItemKind> prizes;
      for (const PlannedFixture& fixture : floor.plan.fixtures) {
        if (fixture.prize && vault.area.contains(fixture.at)) {
          EXPECT_TRUE(prizes.insert(fixture.prize->kind).second) << floor;
        }
      }
      EXPECT_TRUE(prizes.size() == 2 || prizes.size() == 3) << floor;
    }
  }
}

TEST(Places, AFloorKeepsToItsActsSizeUnlessItsRouteHasItsOwn) {
  const Content& content = base_content();
  for (const Floor& floor : routed_floors()) {
    const Size usual = content.acts[content.act_at(floor.depth)].size;
    const Size size = floor.route ? content.routes[*floor.route].size.value_or(usual) : usual;
    const std::vector<Point> cells = floor.plan.map.layer(Layer::Walkable).points();
    const auto [west, east] = std::ranges::minmax(cells, {}, &Point::x);
    EXPECT_LT(east.x - west.x, size.width - 2) << floor;
    EXPECT_GT(east.x - west.x, size.width / 2) << floor;
    EXPECT_LT(cells.back().y - cells.front().y, size.height - 2) << floor;
  }
}

}  // namespace
}  // namespace emberdeep::testing
