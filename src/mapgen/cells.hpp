#pragma once

#include <optional>

#include "base/bit_grid.hpp"
#include "base/rng.hpp"

// Choosing among sets of cells. Every set here is the size of a floor.
namespace emberdeep::mapgen {

BitGrid cells_in(Rect area);
BitGrid cells_around(Point centre, int steps);

// The members that are also `wanted`; or all of them, if none is.
BitGrid preferring(const BitGrid& cells, const BitGrid& wanted);

// The members whose eight neighbours are all members too.
BitGrid roomy(const BitGrid& cells);

std::optional<Point> pick_cell(const BitGrid& cells, Rng& rng);

// How many of the four cells beside `p` are members.
int exits(const BitGrid& cells, Point p);

// Whether a four-way walker could still get past `p`, by its neighbours alone, if it were blocked.
// Blocking only such cells, one at a time, can never cut a floor in two or break a loop.
bool can_walk_round(const BitGrid& open, Point p);

}  // namespace emberdeep::mapgen
