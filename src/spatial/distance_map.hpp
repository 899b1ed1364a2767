#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "base/bit_grid.hpp"
#include "base/grid.hpp"

namespace emberdeep {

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
