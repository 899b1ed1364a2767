#pragma once

// The passes say where a thing may go by combining sets of cells, and then pick one at random:
//
//   pick_cell(preferring(allowed, roomy(open)), rng)
//
// The usual way is to try random cells until one fits, which may never end on a crowded floor. A
// set says at once when there is no place. It also keeps rules apart from wishes: a rule is an AND,
// and a wish is a `preferring`, which gives way if it cannot be met. Every set here is the size of
// a floor.

#include <optional>

#include "base/bit_grid.hpp"
#include "base/rng.hpp"

namespace emberdeep::mapgen {

BitGrid cells_in(Rect area);
BitGrid cells_around(Point centre, int steps);
// Every second cell of every second row, from `first` on.
BitGrid every_other_cell(Point first);

// The members that are also `wanted`; or all of them, if none is.
BitGrid preferring(const BitGrid& cells, const BitGrid& wanted);

// The members whose eight neighbours are all members too.
BitGrid roomy(const BitGrid& cells);

std::optional<Point> pick_cell(const BitGrid& cells, Rng& rng);

// How many of the four cells beside `p` are members.
int exits(const BitGrid& cells, Point p);

// Whether a four-way walker could still get past `p`, by its neighbours alone, if it were blocked.
// Blocking only such cells, one at a time, can never cut a floor in two or break a loop.
//
//   . . .                       # . #
//   . p .   yes: the ring       . p .   no: its open sides
//   # # #   leads round it      # # #   meet only through it
bool can_walk_round(const BitGrid& open, Point p);

}  // namespace emberdeep::mapgen
