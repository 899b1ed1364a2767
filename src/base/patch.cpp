#include "base/patch.hpp"

namespace emberdeep {
namespace {

constexpr auto kDiscs = [] {
  std::array<std::array<std::uint32_t, Patch::kSide>, kMaxRadius + 1> discs{};
  for (int radius = 0; radius <= kMaxRadius; ++radius) {
    for (int y = 0; y < Patch::kSide; ++y) {
      for (int x = 0; x < Patch::kSide; ++x) {
        if (within_radius({x, y}, {kMaxRadius, kMaxRadius}, radius)) discs[radius][y] |= 1U << x;
      }
    }
  }
  return discs;
}();

}  // namespace

Patch Patch::disc(Point centre, int radius) {
  return {centre, kDiscs[std::clamp(radius, 0, kMaxRadius)]};
}

Patch Patch::cut_from(const BitGrid& grid, Point centre) {
  Patch patch{centre};
  const Point origin = patch.corner();
  for (int y = std::max(0, -origin.y); y < std::min(kSide, grid.size().height - origin.y); ++y) {
    patch.rows[y] = grid.run_from(origin + Point{0, y}) & kFullRow;
  }
  return patch;
}

Patch Patch::cut_from(Rect area, Point centre) {
  Patch patch{centre};
  const Point origin = patch.corner();
  const auto columns_before = [&](int x) { return (1U << std::clamp(x - origin.x, 0, kSide)) - 1; };
  for (int y = std::max(0, area.y - origin.y); y < std::min(kSide, area.bottom() - origin.y); ++y) {
    patch.rows[y] = columns_before(area.right()) & ~columns_before(area.x);
  }
  return patch;
}

std::vector<Point> Patch::points() const {
  std::vector<Point> members;
  for_each([&](Point p) { members.push_back(p); });
  return members;
}

Patch Patch::grown() const {
  Patch result{centre};
  for (int y = 0; y < kSide; ++y) {
    const std::uint32_t tall =
        rows[std::max(y - 1, 0)] | rows[y] | rows[std::min(y + 1, kSide - 1)];
    result.rows[y] = (tall | tall << 1 | tall >> 1) & kFullRow;
  }
  return result;
}

Patch Patch::recentred(Point new_centre) const {
  Patch result{new_centre};
  const Point shift = centre - new_centre;
  if (magnitude(shift.x) >= kSide) return result;
  for (int y = std::max(0, shift.y); y < std::min(kSide, kSide + shift.y); ++y) {
    const std::uint32_t row = rows[y - shift.y];
    result.rows[y] = (shift.x >= 0 ? row << shift.x : row >> -shift.x) & kFullRow;
  }
  return result;
}

}  // namespace emberdeep
