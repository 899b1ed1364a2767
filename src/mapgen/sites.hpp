#pragma once

// A prefab is a room that someone drew, with its own monsters and prizes. Cutting one into a
// finished floor could sever the corridors that it lands on. So prefabs take their sites first, and
// the generator treats those as rock that it may not dig. The floor is joined up without them, and
// only then is each entrance tunnelled to it. So the hero never has to cross a prefab, unless it is
// the arena, which holds the way on.
//
// A drawing may be turned and mirrored, so that one drawing gives up to eight rooms.

#include <variant>
#include <vector>

#include "mapgen/draft.hpp"

namespace emberdeep::mapgen {

// Where a prefab stands, and which way round. The three switches give all eight turns and mirrors.
struct Site {
  const PrefabDef* drawing = nullptr;
  std::variant<PrefabKind, VaultKind> kind;
  Rect area;
  bool transposed = false;
  bool flipped_x = false;
  bool flipped_y = false;

  // The cell of the drawing that lands on `p`.
  Point source_of(Point p) const {
    const int x = flipped_x ? area.right() - 1 - p.x : p.x - area.x;
    const int y = flipped_y ? area.bottom() - 1 - p.y : p.y - area.y;
    return transposed ? Point{y, x} : Point{x, y};
  }
};

struct Sites {
  Point arrival;  // No prefab is within sight of it, and the arena is far from it.
  std::vector<Site> prefabs;
};

Sites choose_sites(FloorDraft& draft);

// Draws the prefab, with all that is in it. Returns its porches: the cells outside its entrances.
std::vector<Point> stamp_prefab(FloorDraft& draft, const Site& site);

}  // namespace emberdeep::mapgen
