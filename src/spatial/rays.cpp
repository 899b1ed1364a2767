// The simplest field of view draws a line from the eye to each cell, and sees the cell if nothing
// stands between. But a line on a grid is not the same in both directions:
//
//   @ # .      From @, the line to g goes through the wall.
//   . . g      From g, the line to @ goes below it.
//
// So g would see @ and not be seen. Counting a line that is clear in either direction restores
// symmetry. This visits the cells near the eye once for each ray, where shadowcasting does so once.

#include "spatial/line.hpp"
#include "spatial/sight.hpp"

namespace emberdeep {
namespace {

bool ray_is_clear(const LocalMask& clear, Point from, Point to) {
  const int steps = distance(from, to);
  for (int step = 1; step < steps; ++step) {
    if (!clear.has(point_along(from, to, step, Tie::Early))) return false;
  }
  return true;
}

}  // namespace

LocalMask cast_rays(const BitGrid& clear, Point eye, int radius) {
  const LocalMask nearby = LocalMask::cut_from(clear, eye);
  LocalMask seen{eye};
  (LocalMask::disc(eye, radius) & LocalMask::cut_from(bounds(clear.size()), eye))
      .for_each([&](Point cell) {
        if (ray_is_clear(nearby, eye, cell) || ray_is_clear(nearby, cell, eye)) seen.add(cell);
      });
  return seen;
}

}  // namespace emberdeep
