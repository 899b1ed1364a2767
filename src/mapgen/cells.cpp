#include "mapgen/cells.hpp"

#include "mapgen/floor_plan.hpp"

namespace emberdeep::mapgen {

BitGrid cells_in(Rect area) {
  return cells_in(area, kFloorSize);
}

BitGrid cells_in(Rect area, Size size) {
  BitGrid cells(size);
  area.for_each([&](Point p) {
    if (size.contains(p)) cells.add(p);
  });
  return cells;
}

BitGrid cells_around(Point centre, int steps) {
  return cells_in(Rect{centre.x, centre.y, 1, 1}.grown(steps));
}

BitGrid preferring(const BitGrid& cells, const BitGrid& wanted) {
  const BitGrid both = cells & wanted;
  return both.empty() ? cells : both;
}

BitGrid roomy(const BitGrid& cells) {
  return cells - cells.inverted().grown();
}

std::optional<Point> pick_cell(const BitGrid& cells, Rng& rng) {
  const int total = cells.count();
  if (total == 0) return std::nullopt;
  // Skip whole words by their counts, and then single bits.
  int skip = rng.below(total);
  int index = 0;
  for (; skip >= std::popcount(cells.words()[index]); ++index) {
    skip -= std::popcount(cells.words()[index]);
  }
  BitGrid::Word word = cells.words()[index];
  for (; skip > 0; --skip) word &= word - 1;
  return Point{((index % cells.row_words()) * BitGrid::kWordBits) + std::countr_zero(word),
               index / cells.row_words()};
}

int exits(const BitGrid& cells, Point p) {
  return static_cast<int>(
      std::ranges::count_if(kFourWays, [&](Point way) { return cells.has(p + way); }));
}

bool can_walk_round(const BitGrid& open, Point p) {
  // Going clockwise, count the open sides that do not lead on, round a corner, to the next side.
  int gaps = 0;
  for (int side = 0; side < 8; side += 2) {
    const auto is_open = [&](int turn) { return open.has(p + kEightWays[(side + turn) % 8]); };
    if (is_open(0) && !(is_open(1) && is_open(2))) ++gaps;
  }
  return gaps <= 1;
}

}  // namespace emberdeep::mapgen
