#include "base/local_mask.hpp"

namespace emberdeep {
namespace {

constexpr auto kDiscs = [] {
  std::array<std::array<std::uint32_t, LocalMask::kSide>, kMaxRadius + 1> discs{};
  for (int radius = 0; radius <= kMaxRadius; ++radius) {
    for (int y = 0; y < LocalMask::kSide; ++y) {
      for (int x = 0; x < LocalMask::kSide; ++x) {
        if (within_radius({x, y}, {kMaxRadius, kMaxRadius}, radius)) discs[radius][y] |= 1U << x;
      }
    }
  }
  return discs;
}();

}  // namespace

LocalMask LocalMask::disc(Point centre, int radius) {
  return {centre, kDiscs[std::clamp(radius, 0, kMaxRadius)]};
}

LocalMask LocalMask::cut_from(const BitGrid& grid, Point centre) {
  LocalMask mask{centre};
  const Point origin = mask.corner();
  for (int y = std::max(0, -origin.y); y < std::min(kSide, grid.size().height - origin.y); ++y) {
    mask.rows[y] = grid.run_from(origin + Point{0, y}) & kFullRow;
  }
  return mask;
}

LocalMask LocalMask::cut_from(Rect area, Point centre) {
  LocalMask mask{centre};
  const Point origin = mask.corner();
  const auto columns_before = [&](int x) { return (1U << std::clamp(x - origin.x, 0, kSide)) - 1; };
  for (int y = std::max(0, area.y - origin.y); y < std::min(kSide, area.bottom() - origin.y); ++y) {
    mask.rows[y] = columns_before(area.right()) & ~columns_before(area.x);
  }
  return mask;
}

std::vector<Point> LocalMask::points() const {
  std::vector<Point> members;
  for_each([&](Point p) { members.push_back(p); });
  return members;
}

LocalMask LocalMask::grown() const {
  LocalMask result{centre};
  for (int y = 0; y < kSide; ++y) {
    const std::uint32_t tall =
        rows[std::max(y - 1, 0)] | rows[y] | rows[std::min(y + 1, kSide - 1)];
    result.rows[y] = (tall | tall << 1 | tall >> 1) & kFullRow;
  }
  return result;
}

LocalMask LocalMask::recentred(Point new_centre) const {
  LocalMask result{new_centre};
  const Point shift = centre - new_centre;
  if (magnitude(shift.x) >= kSide) return result;
  for (int y = std::max(0, shift.y); y < std::min(kSide, kSide + shift.y); ++y) {
    const std::uint32_t row = rows[y - shift.y];
    result.rows[y] = (shift.x >= 0 ? row << shift.x : row >> -shift.x) & kFullRow;
  }
  return result;
}

}  // namespace emberdeep
