#pragma once

// Sight, light and bursts all concern a few cells around one point, and are worked out many times a
// turn. A BitGrid of the whole floor would cost an allocation each time, mostly for zeros. A local
// mask is a window of 17 by 17 bits that knows where on the floor it lies:
//
//   corner()
//      +-----------+
//      |   .###.   |      Bit x of rows[y] is the cell corner() + {x, y}.
//      |   ##@##   |      @ is `centre`, 8 cells from each side.
//      |   .###.   |
//      +-----------+
//
// It is a plain value of 76 bytes. Callers speak in the floor's coordinates, and cells outside the
// window are never members. Masks combine row by row, so "in sight and lit" is 17 ANDs.

#include <array>
#include <cstdint>
#include <vector>

#include "base/bit_grid.hpp"

namespace emberdeep {

// Nothing sees, lights or bursts farther than this.
inline constexpr int kMaxRadius = 8;

// A set of cells within kMaxRadius steps of a centre.
struct LocalMask {
  static constexpr int kSide = (2 * kMaxRadius) + 1;
  static constexpr std::uint32_t kFullRow = (1U << kSide) - 1;

  Point centre;
  std::array<std::uint32_t, kSide> rows{};

  static LocalMask disc(Point centre, int radius);
  // The part of that disc which lies in the window whose centre is `window`.
  static LocalMask disc(Point centre, int radius, Point window);

  // The part of a larger set that lies in the window around `centre`.
  // Rows more than `radius` from the centre are left empty.
  static LocalMask cut_from(const BitGrid& grid, Point centre, int radius = kMaxRadius);
  static LocalMask cut_from(Rect area, Point centre);

  Point corner() const { return centre - Point{kMaxRadius, kMaxRadius}; }

  bool has(Point p) const {
    const Point local = p - corner();
    return Size{kSide, kSide}.contains(local) && (rows[local.y] >> local.x & 1U) != 0;
  }

  bool empty() const { return LocalMask{centre}.holds(*this); }

  // Whether it has every cell of `other`, which must have the same centre.
  bool holds(const LocalMask& other) const {
    std::uint32_t missing = 0;
    for (int y = 0; y < kSide; ++y) missing |= other.rows[y] & ~rows[y];
    return missing == 0;
  }

  // Cells out of reach of the centre are ignored.
  void add(Point p) {
    const Point local = p - corner();
    if (Size{kSide, kSide}.contains(local)) rows[local.y] |= 1U << local.x;
  }

  void for_each(auto&& visit) const {
    for (int y = 0; y < kSide; ++y) {
      for_each_bit(rows[y], [&](int x) { visit(corner() + Point{x, y}); });
    }
  }

  std::vector<Point> points() const;

  // With every cell that touches a member, diagonals included.
  LocalMask grown() const;

  // The same cells in another window, less those that fall outside it.
  LocalMask recentred(Point new_centre) const;

  // Both masks must have the same centre.
  friend LocalMask operator|(LocalMask a, const LocalMask& b) {
    assert(a.centre == b.centre);
    for (int y = 0; y < kSide; ++y) a.rows[y] |= b.rows[y];
    return a;
  }
  friend LocalMask operator&(LocalMask a, const LocalMask& b) {
    assert(a.centre == b.centre);
    for (int y = 0; y < kSide; ++y) a.rows[y] &= b.rows[y];
    return a;
  }
  bool operator==(const LocalMask&) const = default;
};

}  // namespace emberdeep
