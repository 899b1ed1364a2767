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
};

// Each runs straight on from an open node, through rock, to the next open cell.
std::vector<Shortcut> possible_shortcuts(const Layout& layout) {
  constexpr int kUsualMost = 128;
  std::vector<Shortcut> all;
  all.reserve(kUsualMost);
  static const BitGrid nodes = every_other_cell({1, 1});
  const BitGrid rock = layout.diggable - layout.open;
  // Tunnels east and south are all that there are, since each has two ends.
  ((layout.open & nodes) & rock.grown()).for_each([&](Point from) {
    for (const Point way : {Point{1, 0}, Point{0, 1}}) {
      int length = 1;
      while (length < kLongestShortcut && rock.has(from + (way * length))) ++length;
      const Point to = from + (way * length);
      if (length > 1 && layout.open.has(to) && layout.diggable.has(to))
        all.push_back({from, way, length});
    }
  });
  return all;
}

// Null if none saves enough.
const Shortcut* best_shortcut(const std::vector<Shortcut>& shortcuts, const Distances& steps) {
  const Shortcut* best = nullptr;
  int best_worth = 0;
  for (const Shortcut& shortcut : shortcuts) {
    const auto [from, way, length] = shortcut;
    // The walk between the ends is at least as long as the difference in their distances.
    const int saving = magnitude(steps[from] - steps[from + (way * length)]) - length;
    const int worth = saving - (2 * length);  // A short tunnel is worth more than a long one.
    if (saving < kLeastSaving || (best && worth <= best_worth)) continue;
    best = &shortcut;
    best_worth = worth;
  }
  return best;
}

// Each block of rock that can be walked all round is a loop.
bool has_enough_loops(const Layout& layout) {
  constexpr int kFewestLoops = 2;
  constexpr int kSmallestBlock = 20;  // In cells. It allows for the erosion that comes later.
  BitGrid rock = layout.open.inverted();
  rock -= flood(rock, {0, 0}, Ways::Eight);
  int loops = 0;
  while (loops < kFewestLoops && !rock.empty()) {
    const BitGrid block = flood(rock, rock.nth(0), Ways::Eight);
    if (block.count() >= kSmallestBlock) ++loops;
    rock -= block;
  }
  return loops >= kFewestLoops;
}

}  // namespace

void ring_sites(Layout& layout, const std::vector<Rect>& sites, Rng& rng) {
  for (const Rect& site : sites) {
    if (has_enough_loops(layout)) return;
    site.grown(1).for_each([&](Point p) { layout.dig(p); });
    join_pockets(layout, rng);
    if (has_enough_loops(layout)) return;
    add_loops(layout, rng);
  }
}

void add_loops(Layout& layout, Rng& rng) {
  std::vector<Shortcut> shortcuts = possible_shortcuts(layout);
  for (int tries = 0; tries < kLoopTries; ++tries) {
    const Point origin = *pick_cell(layout.open, rng);
    if (shortcuts.empty()) continue;
    const Shortcut* best = best_shortcut(shortcuts, distance_map(layout.open, origin, Ways::Four));
    if (!best) continue;
    std::vector<Point> path;
    for (int step = 1; step < best->length; ++step) path.push_back(best->from + (best->way * step));
    dig_tunnel(layout, path, rng);
    shortcuts = possible_shortcuts(layout);
  }
}

}  // namespace emberdeep::mapgen
