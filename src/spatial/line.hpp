#pragma once

// A straight line between two cells has to be drawn in whole cells. Bresenham's line takes one step
// at a time along the longer axis, and rounds the other coordinate to the nearest cell.
//
// Sometimes the true line passes exactly between two cells, and either would do:
//
//   @ a .      From @ to g, the middle step may be a (Tie::Early) or b (Tie::Late).
//   . b g
//
// A missile that always took `a` would hit a wall there, though the hero can plainly see g past it.
// So a line of fire tries one side and then the other: whatever can be seen can be shot at.

#include <vector>

#include "base/bit_grid.hpp"

namespace emberdeep {

// Which cell a line takes when it passes exactly between two: the one nearer its start, or its end.
enum class Tie : std::uint8_t { Early, Late };

// The cell `step` steps along Bresenham's line. `step` may run past `to`, which must not be `from`.
constexpr Point point_along(Point from, Point to, int step, Tie tie) {
  const int steps = distance(from, to);
  const auto scaled = [&](int delta) {
    // This is step * delta / steps, rounded, in whole numbers. `half` settles which way 0.5 goes.
    const int half = tie == Tie::Late ? steps : steps - 1;
    return sign(delta) * (((2 * step * magnitude(delta)) + half) / (2 * steps));
  };
  return from + Point{scaled(to.x - from.x), scaled(to.y - from.y)};
}

// The cells that a missile crosses in up to `length` steps, leaving out `from` and stopping short
// of the first that is not clear. It takes whichever side of a tie is open, so it reaches every
// clear cell that either kind of sight shows.
std::vector<Point> line_of_fire(const BitGrid& clear, Point from, Point to, int length);

}  // namespace emberdeep
