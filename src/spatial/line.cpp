#include "spatial/line.hpp"

namespace emberdeep {

std::vector<Point> line_of_fire(const BitGrid& clear, Point from, Point to, int length) {
  std::vector<Point> cells;
  if (from == to) return cells;
  for (int step = 1; step <= length; ++step) {
    Point cell = point_along(from, to, step, Tie::Early);
    if (!clear.has(cell)) cell = point_along(from, to, step, Tie::Late);
    if (!clear.has(cell)) break;
    cells.push_back(cell);
  }
  return cells;
}

}  // namespace emberdeep
