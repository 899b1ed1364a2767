#include "mapgen/floors.hpp"

#include <stdexcept>

#include "support/physics.hpp"
#include "support/small_world.hpp"

namespace emberdeep::testing {
namespace {

bool is_harmless(Tile tile) {
  return real_world()->terrain_facts->is_safe(tile);
}

bool is_walled_in(const TileMap& map) {
  const auto [width, height] = map.size();
  bool walled = true;
  for (const Rect side : {Rect{0, 0, width, 1}, Rect{0, height - 1, width, 1},
                          Rect{0, 0, 1, height}, Rect{width - 1, 0, 1, height}}) {
    side.for_each([&](Point p) { walled = walled && map[p].terrain == Terrain::Wall; });
  }
  return walled;
}

}  // namespace

const Content& base_content() {
  return *real_world();
}

Content modded_content(const std::string& toml) {
  return *real_world_with(toml);
}

Floor make_floor(const Content& content, std::uint64_t seed, int depth,
                 std::optional<Generator> generator, std::optional<RouteKind> route) {
  return {seed, depth, plan_floor(content, seed, depth, generator, route), route};
}

std::vector<Floor> whole_dungeon(std::uint64_t seed) {
  std::vector<Floor> floors{make_floor(base_content(), seed, 1)};
  for (int depth = 2; depth <= base_content().last_depth(); ++depth) {
    for (const RouteKind route : routes_to(base_content(), seed, depth))
      floors.push_back(make_floor(base_content(), seed, depth, {}, route));
  }
  return floors;
}

const std::vector<Floor>& sample_floors() {
  static const std::vector<Floor> sample = [] {
    std::vector<Floor> floors;
    for (int seed = 0; seed < kSampleRuns; ++seed) {
      for (int depth = 1; depth <= base_content().last_depth(); ++depth) {
        floors.push_back(make_floor(base_content(), seed, depth));
      }
    }
    return floors;
  }();
  return sample;
}

std::ostream& operator<<(std::ostream& out, const Floor& floor) {
  out << "seed " << floor.seed << ", depth " << floor.depth << ", " << name_of(floor.plan.generator)
      << '\n';
  for (const std::string& row : floor.plan.map.rows()) out << row << '\n';
  return out;
}

Grid<int> safe_steps(const TileMap& map, Point from, const std::vector<Point>& blocked) {
  constexpr int kUnvisited = -1;
  Grid<int> steps(map.size(), kUnvisited);
  for (const Point p : blocked) steps[p] = 0;
  steps[from] = 0;
  std::vector<Point> queue{from};
  for (std::size_t i = 0; i < queue.size(); ++i) {
    const Point here = queue[i];
    for (const Point way : kFourWays) {
      const Point next = here + way;
      if (steps[next] != kUnvisited || !is_harmless(map[next])) continue;
      steps[next] = steps[here] + 1;
      queue.push_back(next);
    }
  }
  for (const Point p : blocked) steps[p] = kUnvisited;
  return steps;
}

::testing::AssertionResult is_connected(const Floor& floor) {
  const FloorPlan& plan = floor.plan;
  if (!is_walled_in(plan.map)) return ::testing::AssertionFailure() << "not walled in: " << floor;
  if (!is_harmless(plan.map[plan.start])) {
    return ::testing::AssertionFailure() << "the start is not safe: " << floor;
  }
  std::vector<Point> needed = plan.map.layer(Layer::Safe).points();
  for (const PlannedVault& vault : plan.vaults)
    std::erase_if(needed, [&](Point p) { return vault.area.grown(-1).contains(p); });
  for (const WayDown& way : plan.ways) needed.push_back(way.at);
  needed.push_back(plan.goal);
  needed.push_back(plan.exit.value_or(plan.goal));
  for (const PlannedItem& lying : plan.items) needed.push_back(lying.at);

  const Grid<int> steps = safe_steps(plan.map, plan.start);
  for (const Point p : needed) {
    if (steps[p] >= 0) continue;
    return ::testing::AssertionFailure() << p.x << "," << p.y << " is cut off: " << floor;
  }
  for (const PlannedFixture& fixture : plan.fixtures) {
    const auto is_reached = [&](Point way) { return steps[fixture.at + way] >= 0; };
    const bool must_be = fixture.prize || fixture.kind == base_content().dungeon.shrine;
    if (must_be && std::ranges::none_of(kEightWays, is_reached))
      return ::testing::AssertionFailure() << "a shrine or prize is cut off: " << floor;
  }
  return ::testing::AssertionSuccess();
}

}  // namespace emberdeep::testing
