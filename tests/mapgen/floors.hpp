#pragma once

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "mapgen/floor_plan.hpp"

namespace emberdeep::testing {

const Content& base_content();

// The base game with one more file laid over it.
Content modded_content(const std::string& toml);

struct Floor {
  std::uint64_t seed = 0;
  int depth = 1;
  FloorPlan plan;
  std::optional<RouteKind> route;
};
Floor make_floor(const Content& content, std::uint64_t seed, int depth,
                 std::optional<Generator> generator = {}, std::optional<RouteKind> route = {});
// Every floor that a run could have: each depth, by each route that leads there.
std::vector<Floor> whole_dungeon(std::uint64_t seed);

// Every floor of kSampleRuns runs of the base game, in order.
inline constexpr int kSampleRuns = 60;
const std::vector<Floor>& sample_floors();

// The floor, drawn for a failure message.
std::ostream& operator<<(std::ostream& out, const Floor& floor);

// Steps north, south, east and west over harmless ground, or -1. This is a plain flood fill over
// the tiles, which shares no code with the generator's.
Grid<int> safe_steps(const TileMap& map, Point from, const std::vector<Point>& blocked = {});

// Whether the floor is walled in, and its ways down, exit, items and shrine can all be reached, and
// every safe cell but those that a vault keeps behind its gates and hazards.
::testing::AssertionResult is_connected(const Floor& floor);

}  // namespace emberdeep::testing
