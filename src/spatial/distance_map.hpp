#pragma once

// A distance map holds, for every cell, the number of steps to the nearest source. Roguelikes often
// call it a Dijkstra map. Here the source is @, and a diagonal counts as one step:
//
//   2 1 1 1 # 5 5
//   2 1 @ 1 # 4 4
//   2 1 1 1 # 3 4
//   2 2 2 2 2 3 4
//
// One map serves any number of walkers. To approach the source, step to a neighbour with a smaller
// number, and to flee, to one with a larger. A shortest path is the walk downhill from its goal.
// With many sources, such as every unexplored cell, downhill leads to whichever is nearest.
//
// All of these are one breadth-first search, which bit_search.hpp explains.

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "base/bit_grid.hpp"
#include "base/grid.hpp"

namespace emberdeep {

// The steps that a walker may take: along the axes only, or diagonally too.
enum class Ways : std::uint8_t { Four, Eight };

using Distances = Grid<std::uint16_t>;
inline constexpr int kUnreached = std::numeric_limits<std::uint16_t>::max();

// Steps from the nearest source through open cells, or kUnreached past `limit` steps.
Distances distance_map(const BitGrid& open, std::span<const Point> sources, Ways ways = Ways::Eight,
                       int limit = kUnreached - 1);
Distances distance_map(const BitGrid& open, Point source, Ways ways = Ways::Eight,
                       int limit = kUnreached - 1);

// The cells that can be reached from `source`, itself included.
BitGrid flood(const BitGrid& open, Point source, Ways ways, int limit = kUnreached - 1);

// A shortest eight-way path to the nearest goal, without `from`. Goals need not be open, and
// `from` is never one. Empty if there is no path of at most `limit` steps.
std::vector<Point> path_to_nearest(const BitGrid& open, Point from, const BitGrid& goals,
                                   int limit = kUnreached - 1);
std::vector<Point> path_to(const BitGrid& open, Point from, Point goal, int limit = kUnreached - 1);

}  // namespace emberdeep
