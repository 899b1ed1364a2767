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

// A row, moved so many cells east.
std::uint32_t shifted(std::uint32_t row, int east) {
  return static_cast<std::uint32_t>(std::uint64_t{row} << (LocalMask::kSide + east) >>
                                    LocalMask::kSide) &
         LocalMask::kFullRow;
}

}  // namespace

LocalMask LocalMask::disc(Point centre, int radius) {
  return {centre, kDiscs[std::clamp(radius, 0, kMaxRadius)]};
}

LocalMask LocalMask::disc(Point centre, int radius, Point window) {
  radius = std::clamp(radius, 0, kMaxRadius);
  LocalMask mask{window};
  const Point shift = centre - window;
  if (magnitude(shift.x) >= kSide) return mask;
  const int middle = kMaxRadius + shift.y;
  for (int y = std::max(0, middle - radius); y <= std::min(kSide - 1, middle + radius); ++y)
    mask.rows[y] = shifted(kDiscs[radius][y - shift.y], shift.x);
  return mask;
}

LocalMask LocalMask::cut_from(const BitGrid& grid, Point centre, int radius) {
  radius = std::min(radius, kMaxRadius);
  LocalMask mask{centre};
  const Point origin = mask.corner();
  const int first = std::max(kMaxRadius - radius, -origin.y);
  const int past = std::min(kMaxRadius + radius + 1, grid.size().height - origin.y);
  if (first < past)
    grid.runs_from(origin + Point{0, first}, std::span(mask.rows).subspan(first, past - first));
  for (std::uint32_t& row : mask.rows) row &= kFullRow;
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
  members.reserve(2 * kSide);
  for_each([&](Point p) { members.push_back(p); });
  return members;
}

LocalMask LocalMask::grown() const {
  LocalMask result = *this;
  for (int y = 1; y < kSide; ++y) result.rows[y] |= rows[y - 1];
  for (int y = 1; y < kSide; ++y) result.rows[y - 1] |= rows[y];
  for (std::uint32_t& row : result.rows) row = (row | row << 1 | row >> 1) & kFullRow;
  return result;
}

LocalMask LocalMask::recentred(Point new_centre) const {
  LocalMask result{new_centre};
  const Point shift = centre - new_centre;
  if (magnitude(shift.x) >= kSide) return result;
  for (int y = std::max(0, shift.y); y < std::min(kSide, kSide + shift.y); ++y)
    result.rows[y] = shifted(rows[y - shift.y], shift.x);
  return result;
}

}  // namespace emberdeep
