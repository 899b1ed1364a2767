// A floor with one way between any two places is dull: every branch must be walked twice, and
// nobody can circle round an enemy. A good loop joins two cells that are near through the rock, but
// far apart on foot:
//
//   a . . . . . . . .
//   # # # # # # # # .      From a to b is 18 four-way steps, or 2 through the wall.
//   b . . . . . . . .
//
// Measuring the walk between every such pair would be slow. But if one cell is 40 steps from some
// origin and the other 10, the walk between them is at least 30. So one distance map judges all
// pairs at once. It misses those that are equally far from its origin, so several origins are
// tried.

#include "mapgen/cells.hpp"
#include "mapgen/layout.hpp"
#include "spatial/distance_map.hpp"

namespace emberdeep::mapgen {
namespace {

constexpr int kLoopTries = 8;
constexpr int kLongestShortcut = 14;
constexpr int kLeastSaving = 8;  // In steps. A loop round one block of wall is no second way.

struct Shortcut {
  Point from;
  Point way;
  int length = 0;
  int worth = 0;
};

// Straight on from an open cell, through rock, to the next open cell.
Shortcut shortcut_from(const Layout& layout, const Distances& steps, Point from, Point way) {
  for (int length = 1; length <= kLongestShortcut; ++length) {
    const Point to = from + (way * length);
    if (!layout.diggable.has(to)) break;
    if (!layout.open.has(to)) continue;
    // The walk between the ends is at least as long as the difference in their distances.
    const int saving = magnitude(steps[from] - steps[to]) - length;
    if (saving < kLeastSaving) break;
    // A short tunnel is worth more than a long one. The last term keeps every worth above 0.
    return {from, way, length, saving - (2 * length) + (2 * kLongestShortcut)};
  }
  return {};
}

Shortcut best_shortcut(const Layout& layout, Point origin) {
  const Distances steps = distance_map(layout.open, origin, Ways::Four);
  Shortcut best;
  layout.lattice.for_each([&](Point node) {
    if (!layout.open.has(cell_of(node))) return;
    for (const Direction direction : {Direction::E, Direction::S}) {
      const Shortcut found = shortcut_from(layout, steps, cell_of(node), offset(direction));
      if (found.worth > best.worth) best = found;
    }
  });
  return best;
}

// Each block of rock that can be walked all round is a loop.
int count_loops(const Layout& layout) {
  constexpr int kSmallestBlock = 20;  // With some to spare, since erosion comes later.
  BitGrid rock = layout.open.inverted();
  rock -= flood(rock, {0, 0}, Ways::Eight);
  int loops = 0;
  for (const Point p : rock.points()) {
    if (!rock.has(p)) continue;
    const BitGrid block = flood(rock, p, Ways::Eight);
    if (block.count() >= kSmallestBlock) ++loops;
    rock -= block;
  }
  return loops;
}

}  // namespace

void ring_sites(Layout& layout, const std::vector<Rect>& sites, Rng& rng) {
  constexpr int kFewestLoops = 2;
  for (const Rect site : sites) {
    if (count_loops(layout) >= kFewestLoops) return;
    site.grown(1).for_each([&](Point p) { layout.dig(p); });
    join_pockets(layout, rng);
    if (count_loops(layout) < kFewestLoops) add_loops(layout, rng);
  }
}

void add_loops(Layout& layout, Rng& rng) {
  for (int tries = 0; tries < kLoopTries; ++tries) {
    const Shortcut shortcut = best_shortcut(layout, *pick_cell(layout.open, rng));
    std::vector<Point> path;
    for (int step = 1; step < shortcut.length; ++step) {
      path.push_back(shortcut.from + (shortcut.way * step));
    }
    dig_tunnel(layout, path, rng);
  }
}

}  // namespace emberdeep::mapgen
