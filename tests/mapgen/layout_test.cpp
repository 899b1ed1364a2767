#include <map>
#include <set>

#include "mapgen/cells.hpp"
#include "mapgen/floors.hpp"
#include "spatial/distance_map.hpp"

namespace emberdeep::testing {
namespace {

// A mass of rock that stands clear of the outer wall has a way round on each side.
int count_loops(const TileMap& map) {
  constexpr int kMoreThanAPillar = 12;
  BitGrid rock = map.layer(Layer::Walkable).inverted();
  rock -= flood(rock, {0, 0}, Ways::Eight);
  int loops = 0;
  for (const Point p : rock.points()) {
    if (!rock.has(p)) continue;
    const BitGrid island = flood(rock, p, Ways::Eight);
    if (island.count() >= kMoreThanAPillar) ++loops;
    rock -= island;
  }
  return loops;
}

int count_dead_ends(const TileMap& map) {
  const BitGrid ground = map.layer(Layer::Walkable) | map.layer(Layer::Clear);
  return static_cast<int>(std::ranges::count_if(
      ground.points(), [&](Point p) { return mapgen::exits(ground, p) == 1; }));
}

TEST(Layout, AFloorFollowsFromItsSeedAndDepthAlone) {
  // The sample was made top down, and this goes bottom up.
  for (int depth = base_content().last_depth(); depth >= 1; --depth) {
    EXPECT_TRUE(plan_floor(base_content(), 0, depth) == sample_floors()[depth - 1].plan) << depth;
  }
}

TEST(Layout, EveryBitOfTheSeedCounts) {
  std::set<std::vector<std::string>> maps{plan_floor(base_content(), 0, 1).map.rows()};
  for (int bit = 0; bit < 64; ++bit) {
    maps.insert(plan_floor(base_content(), std::uint64_t{1} << bit, 1).map.rows());
  }
  EXPECT_EQ(maps.size(), 65);
}

TEST(Layout, EachRunUsesAllOfAnActsGeneratorsAndNoOthers) {
  std::map<std::pair<std::uint64_t, ActKind>, std::set<Generator>> used;
  for (const Floor& floor : sample_floors()) {
    used[{floor.seed, base_content().act_at(floor.depth)}].insert(floor.plan.generator);
  }
  for (const auto& [run, generators] : used) {
    const std::vector<Generator>& listed = base_content().acts[run.second].generators;
    EXPECT_EQ(generators, std::set(listed.begin(), listed.end()));
  }
}

TEST(Layout, NearlyEveryFloorHasSeveralLoops) {
  EnumMap<Generator, int> floors;
  EnumMap<Generator, int> looped;
  for (const Floor& floor : sample_floors()) {
    ++floors[floor.plan.generator];
    if (count_loops(floor.plan.map) >= 2) ++looped[floor.plan.generator];
  }
  for (const Generator generator : kAll<Generator>) {
    EXPECT_GE(looped[generator] * 100, floors[generator] * 95) << name_of(generator);
  }
}

TEST(Layout, AMazeHasFewDeadEnds) {
  // Drawn rooms have alcoves of their own.
  const Content content = modded_content("[act.forge]\nprefabs = 0\nvaults = 0");
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    const Floor floor = make_floor(content, seed, 9, Generator::Maze);
    EXPECT_LE(count_dead_ends(floor.plan.map), 3) << floor;
  }
}

TEST(Layout, StairsLeadBothWaysExceptAtTheEnds) {
  for (const Floor& floor : sample_floors()) {
    const FloorPlan& plan = floor.plan;
    const bool last = floor.depth == base_content().last_depth();
    const std::optional<Point> none;
    EXPECT_EQ(plan.map.find(Terrain::StairsUp), floor.depth == 1 ? none : plan.start) << floor;
    EXPECT_EQ(plan.map.find(Terrain::StairsDown).has_value(), !last) << floor;
    EXPECT_EQ(plan.map.terrain(plan.goal) == Terrain::StairsDown, !last) << floor;
    EXPECT_EQ(plan.exit.has_value(), last) << floor;
  }
}

TEST(Layout, TheGoalIsFarFromTheStartAndTheExitFromTheGoal) {
  for (const Floor& floor : sample_floors()) {
    const Grid<int> steps = safe_steps(floor.plan.map, floor.plan.goal);
    // Three eighths of the floor's width, which on the whole grid is 30 steps.
    const int far = base_content().acts[base_content().act_at(floor.depth)].size.width * 3 / 8;
    EXPECT_GE(steps[floor.plan.start], far) << floor;
    EXPECT_GE(steps[floor.plan.exit.value_or(floor.plan.start)], far) << floor;
  }
}

}  // namespace
}  // namespace emberdeep::testing
