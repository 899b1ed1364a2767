// Caves come from a cellular automaton. Start with noise, about half of it open. Then let every
// cell side with the majority of the nine cells in its 3 by 3 square, all at the same moment:
//
//   # . #                                  # . #
//   . # .    5 of 9 are open, so the       # . #    3 of 9 are open, so the
//   . . #    middle cell opens.            . # #    middle cell turns to rock.
//
// Lone cells vanish and clumps grow smooth, and after a few generations the noise has become
// winding caverns. Nothing makes them meet, so small pockets are dropped, and `join_pockets` links
// the rest.

#include "mapgen/cells.hpp"
#include "mapgen/layout.hpp"
#include "spatial/distance_map.hpp"

namespace emberdeep::mapgen {
namespace {

constexpr int kOpenPercent = 52;
constexpr int kCrumblePercent = 42;
constexpr int kGenerations = 3;
constexpr int kSmallestPocket = 16;

// A cell is open if most of the nine cells round it were.
BitGrid next_generation(const BitGrid& open) {
  BitGrid next(kFloorSize);
  // A cell with no open neighbour stays shut, and most of the grid is such rock.
  (open.grown() & cells_in(bounds(kFloorSize).grown(-1))).for_each([&](Point p) {
    next.set(p, open.count_around(p) >= 5);
  });
  return next;
}

}  // namespace

void carve_caves(Layout& layout, Rng& rng) {
  layout.natural = true;
  BitGrid cave(kFloorSize);
  bounds(kFloorSize).for_each([&](Point p) { cave.set(p, rng.percent(kOpenPercent)); });
  // A chamber in each corner, or prefabs could leave a small floor with only one end of a cave.
  const Rect nodes = layout.lattice.grown(-1);
  for (const int x : {nodes.x, nodes.right() - 1}) {
    for (const int y : {nodes.y, nodes.bottom() - 1}) cave |= cells_around(cell_of({x, y}), 2);
  }
  cave |= cells_around(layout.arrival, 2);
  for (int i = 0; i < kGenerations; ++i) cave = next_generation(cave & layout.diggable);
  cave &= layout.diggable;

  while (const auto cell = pick_cell(cave, rng)) {
    const BitGrid pocket = flood(cave, *cell, Ways::Four);
    if (pocket.count() >= kSmallestPocket) layout.open |= pocket;
    cave -= pocket;
  }
}

// Crumbles some of the walls, and lets the automaton smooth what is left.
void erode(Layout& layout, Rng& rng) {
  BitGrid crumbled = layout.open;
  for (const Point p : (layout.open.grown() - layout.open).points()) {
    crumbled.set(p, rng.percent(kCrumblePercent));
  }
  const BitGrid worn = layout.open | (next_generation(crumbled) & layout.diggable);
  layout.open = flood(worn, *pick_cell(layout.open, rng), Ways::Four);
}

}  // namespace emberdeep::mapgen
