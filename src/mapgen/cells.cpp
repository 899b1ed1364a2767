#include "mapgen/cells.hpp"

#include "mapgen/floor_plan.hpp"

namespace emberdeep::mapgen {

BitGrid cells_in(Rect area) {
  return {kFloorSize, area};
}

BitGrid cells_around(Point centre, int steps) {
  return cells_in(Rect{centre.x, centre.y, 1, 1}.grown(steps));
}

BitGrid every_other_cell(Point first) {
  BitGrid cells(kFloorSize);
  for (int y = first.y; y < kFloorSize.height; y += 2) {
    for (int x = first.x; x < kFloorSize.width; x += 2) cells.add({x, y});
  }
  return cells;
}

BitGrid preferring(const BitGrid& cells, const BitGrid& wanted) {
  BitGrid both = cells & wanted;
  if (both.empty()) both = cells;
  return both;
}

BitGrid roomy(const BitGrid& cells) {
  return cells - cells.inverted().grown();
}

std::optional<Point> pick_cell(const BitGrid& cells, Rng& rng) {
  const int total = cells.count();
  if (total == 0) return std::nullopt;
  return cells.nth(rng.below(total));
}

int exits(const BitGrid& cells, Point p) {
  int count = 0;
  for (const Point way : kFourWays) count += static_cast<int>(cells.has(p + way));
  return count;
}

bool can_walk_round(const BitGrid& open, Point p) {
  std::array<bool, kEightWays.size()> is_open{};
  for (std::size_t way = 0; way < is_open.size(); ++way)
    is_open[way] = open.has(p + kEightWays[way]);
  // Going clockwise, count the open sides that do not lead on, round a corner, to the next side.
  int gaps = 0;
  for (int side = 0; side < 8; side += 2)
    gaps += static_cast<int>(is_open[side] && !(is_open[side + 1] && is_open[(side + 2) % 8]));
  return gaps <= 1;
}

}  // namespace emberdeep::mapgen
