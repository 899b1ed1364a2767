#include "spatial/sight.hpp"

// Shadowcasting sweeps each quadrant row by row, keeping the ranges of slope that are still lit.
// Within radius 8 a shadow can only begin or end at one of a few dozen slopes, the edges of
// cells. So the slivers between those slopes fit one bit each in a word, and the usual list of
// ranges and its recursion become one mask.

namespace emberdeep {
namespace {

using Slivers = std::uint64_t;

// Slopes are whole multiples of 1 / kSlopeUnit, which every row's 2 * depth divides.
constexpr int kSlopeUnit = 1680;

constexpr int left_edge(int depth, int column) {
  return ((2 * column) - 1) * kSlopeUnit / (2 * depth);
}

struct CellSlivers {
  Slivers covered = 0;  // A wall is seen if any of these is lit, and then darkens them.
  Slivers centre = 0;   // A clear cell is seen only if its centre is lit: hence the symmetry.
};

constexpr auto kCellSlivers = [] {
  std::array<int, 128> edges{-kSlopeUnit, kSlopeUnit};
  int count = 2;
  for (int depth = 1; depth <= kMaxRadius; ++depth) {
    for (int column = 1 - depth; column <= depth; ++column)
      edges[count++] = left_edge(depth, column);
  }
  std::sort(edges.begin(), edges.begin() + count);
  count = static_cast<int>(std::unique(edges.begin(), edges.begin() + count) - edges.begin());

  std::array<std::array<CellSlivers, Patch::kSide>, kMaxRadius + 1> table{};
  for (int depth = 1; depth <= kMaxRadius; ++depth) {
    for (int column = -depth; column <= depth; ++column) {
      CellSlivers& cell = table[depth][column + kMaxRadius];
      const int centre = column * kSlopeUnit / depth;
      for (int i = 0; i + 1 < count; ++i) {
        const Slivers sliver = Slivers{1} << i;
        if (edges[i] >= left_edge(depth, column) && edges[i] < left_edge(depth, column + 1))
          cell.covered |= sliver;
        if (edges[i] <= centre && centre <= edges[i + 1]) cell.centre |= sliver;
      }
    }
  }
  return table;
}();

// `kForward` leads away from the eye, and columns run across it.
template <Point kForward>
void sweep_quadrant(const Patch& clear, int radius, Patch& seen) {
  constexpr Point kAcross{magnitude(kForward.y), magnitude(kForward.x)};
  Slivers lit = ~Slivers{0};
  for (int depth = 1; depth <= radius && lit != 0; ++depth) {
    Slivers still_lit = 0;
    for (int column = -depth; column <= depth; ++column) {
      const Point local = Point{kMaxRadius, kMaxRadius} + (kForward * depth) + (kAcross * column);
      const CellSlivers& cell = kCellSlivers[depth][column + kMaxRadius];
      const bool open = (clear.rows[local.y] >> local.x & 1U) != 0;
      const bool visible = (lit & (open ? cell.centre : cell.covered)) != 0;
      seen.rows[local.y] |= static_cast<std::uint32_t>(visible) << local.x;
      still_lit |= open ? cell.covered : 0;
    }
    lit &= still_lit;
  }
}

}  // namespace

Patch shadowcast(const BitGrid& clear, Point eye, int radius) {
  radius = std::min(radius, kMaxRadius);
  const Patch nearby = Patch::cut_from(clear, eye);
  Patch seen{eye};
  seen.add(eye);
  sweep_quadrant<Point{0, -1}>(nearby, radius, seen);
  sweep_quadrant<Point{0, 1}>(nearby, radius, seen);
  sweep_quadrant<Point{-1, 0}>(nearby, radius, seen);
  sweep_quadrant<Point{1, 0}>(nearby, radius, seen);
  return seen & Patch::disc(eye, radius) & Patch::cut_from(bounds(clear.size()), eye);
}

}  // namespace emberdeep
