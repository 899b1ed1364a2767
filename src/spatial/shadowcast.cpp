// Shadowcasting treats the eye as a lamp. It sweeps each of four quadrants outwards a row at a
// time, and every wall that it meets casts a shadow on the rows beyond:
//
//   depth 4    . . . . . . s . .
//   depth 3      . . . . s s .          s is in the shadow of the wall #.
//   depth 2        . . . # .
//   depth 1          . . .
//                      @
//
// A direction from the eye is a slope: column divided by depth, from -1 to 1. The wall above spans
// columns 0.5 to 1.5 at depth 2, so it hides the slopes between 1/4 and 3/4 at every greater depth.
// Those two slopes graze it, and stay lit. All that the sweep remembers is which slopes are lit.
//
// Symmetry. A clear cell is seen only if its centre is lit, so a line runs from the centre of the
// eye's cell to the centre of that one. A sweep from the other end tests the same line against the
// same rows, and so each sees the other. A wall is seen if light touches any part of it, or rooms
// would have gaps in their sides. These are the rules of Albert Ford's symmetric shadowcasting.
//
// Speed. The usual code keeps a list of lit ranges, and recurses when a wall splits one. But within
// radius 8 a shadow can begin or end at only 64 slopes, the edges of cells. They cut the quadrant
// into 63 slivers, each wholly lit or wholly dark, so what is lit fits in one word:
//
//   slope   -1             0   1/4    3/4  1
//   lit      1111111111111111111000000001111
//
// Casting a shadow clears some bits. Tables made at compile time turn slivers into cells and back.

#include "spatial/sight.hpp"

namespace emberdeep {
namespace {

using Slivers = std::uint64_t;
using Cells = std::uint32_t;  // Of one row, as in a LocalMask.

// Slopes are whole multiples of 1 / kSlopeUnit, which every row's 2 * depth divides.
constexpr int kSlopeUnit = 1680;

constexpr int left_edge(int depth, int column) {
  return ((2 * column) - 1) * kSlopeUnit / (2 * depth);
}

// Every slope at which a cell has an edge, in order. Sliver n lies between edges n and n + 1.
struct Edges {
  std::array<int, 128> slopes{-kSlopeUnit, kSlopeUnit};
  int count = 2;
};

constexpr Edges kEdges = [] {
  Edges edges;
  for (int depth = 1; depth <= kMaxRadius; ++depth) {
    for (int column = 1 - depth; column <= depth; ++column)
      edges.slopes[edges.count++] = left_edge(depth, column);
  }
  const std::span used = std::span(edges.slopes).first(edges.count);
  std::ranges::sort(used);
  edges.count -= static_cast<int>(std::ranges::unique(used).size());
  return edges;
}();
static_assert(kEdges.count <= 64);

// The cells of a row that light touches at all, and those whose centres it touches.
struct LitCells {
  Cells touched = 0;
  Cells centred = 0;
};

// For one depth. The cells lit between two edges are right of the one and left of the other.
struct RowTable {
  std::array<LitCells, 64> right_of;                   // By edge.
  std::array<LitCells, 64> left_of;                    // By edge.
  std::array<Slivers, LocalMask::kSide + 1> before{};  // By cell: the slivers to its left.
};

constexpr RowTable table_for(int depth) {
  RowTable table;
  for (int edge = 0; edge < kEdges.count; ++edge) {
    const int slope = kEdges.slopes[edge];
    for (int column = -depth; column <= depth; ++column) {
      const Cells cell = 1U << (column + kMaxRadius);
      const int centre = column * kSlopeUnit / depth;
      if (left_edge(depth, column + 1) > slope) table.right_of[edge].touched |= cell;
      if (left_edge(depth, column) < slope) table.left_of[edge].touched |= cell;
      if (centre >= slope) table.right_of[edge].centred |= cell;
      if (centre <= slope) table.left_of[edge].centred |= cell;
    }
    for (int x = 0; x <= LocalMask::kSide; ++x) {
      if (slope < left_edge(depth, x - kMaxRadius)) table.before[x] |= Slivers{1} << edge;
    }
  }
  return table;
}

constexpr auto kRowTables = [] {
  std::array<RowTable, kMaxRadius + 1> tables{};
  for (int depth = 1; depth <= kMaxRadius; ++depth) tables[depth] = table_for(depth);
  return tables;
}();

constexpr auto kCellBits = [] {
  std::array<Cells, LocalMask::kSide> bits{};
  for (int x = 0; x < LocalMask::kSide; ++x) bits[x] = 1U << x;
  return bits;
}();

// All ones or all zeros, to choose without a branch.
constexpr Cells mask_if(bool condition) {
  return -static_cast<Cells>(condition);
}

// Calls `visit(first, past_last)` for each run of set bits. A run begins or ends wherever a bit
// differs from the one before it.
void for_each_run(Slivers bits, auto visit) {
  for (Slivers ends = bits ^ bits << 1; ends != 0; ends &= ends - 1) {
    const int first = std::countr_zero(ends);
    ends &= ends - 1;
    visit(first, std::countr_zero(ends));
  }
}

// `read(depth)` gives the clear cells of a row, and `show(depth, cells)` takes those seen.
void sweep_quadrant(int radius, auto read, auto show) {
  Slivers lit = (Slivers{1} << (kEdges.count - 1)) - 1;
  for (int depth = 1; depth <= radius && lit != 0; ++depth) {
    const RowTable& table = kRowTables[depth];
    LitCells light;
    for_each_run(lit, [&](int left, int right) {
      light.touched |= table.right_of[left].touched & table.left_of[right].touched;
      light.centred |= table.right_of[left].centred & table.left_of[right].centred;
    });
    const Cells walls = light.touched & ~read(depth);
    show(depth, light.centred | walls);
    for_each_run(walls,
                 [&](int first, int past) { lit &= ~(table.before[past] ^ table.before[first]); });
  }
}

}  // namespace

LocalMask shadowcast(const BitGrid& clear, Point eye, int radius) {
  radius = std::min(radius, kMaxRadius);
  const LocalMask nearby = LocalMask::cut_from(clear, eye, radius);
  LocalMask seen{eye};
  seen.add(eye);
  for (const int way : {-1, 1}) {
    const auto line = [way](int depth) { return kMaxRadius + (way * depth); };
    sweep_quadrant(
        radius, [&](int depth) { return nearby.rows[line(depth)]; },
        [&](int depth, Cells cells) { seen.rows[line(depth)] |= cells; });
    // East and west, a row of the sweep is a column of the mask. These loops have no branches,
    // so the compiler does several rows at once.
    sweep_quadrant(
        radius,
        [&](int depth) {
          const Cells bit = 1U << line(depth);
          Cells column = 0;
          for (int y = 0; y < LocalMask::kSide; ++y)
            column |= kCellBits[y] & mask_if((nearby.rows[y] & bit) != 0);
          return column;
        },
        [&](int depth, Cells cells) {
          const Cells bit = 1U << line(depth);
          for (int y = 0; y < LocalMask::kSide; ++y)
            seen.rows[y] |= bit & mask_if((cells & kCellBits[y]) != 0);
        });
  }
  seen = seen & LocalMask::disc(eye, radius);
  const Rect map = bounds(clear.size());
  return map.grown(-radius).contains(eye) ? seen : seen & LocalMask::cut_from(map, eye);
}

}  // namespace emberdeep
