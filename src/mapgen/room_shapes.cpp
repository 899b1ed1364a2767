// Plain rectangles all look and fight alike. Some of the larger rooms get pillars, which break
// lines of sight and fire, and some lose their corners:
//
//   . . . . . . .      # . . . . . #
//   . # . . . # .      . . . . . . .
//   . . . . . . .      . . . . . . .
//   . # . . . # .      . . . . . . .
//   . . . . . . .      # . . . . . #

#include "mapgen/cells.hpp"
#include "mapgen/layout.hpp"

namespace emberdeep::mapgen {
namespace {

constexpr int kPillaredPercent = 35;
constexpr int kRoundedPercent = 30;

// Four pillars, which stand off the lattice and so never in front of a doorway.
void raise_pillars(Layout& layout, Rect room) {
  if (room.width < 7) return;
  const int inset = room.width >= 11 ? 3 : 1;
  for (const int x : {room.x + inset, room.right() - 1 - inset}) {
    for (const int y : {room.y + 1, room.bottom() - 2}) {
      if (can_walk_round(layout.open, {x, y})) layout.open.remove({x, y});
    }
  }
}

void round_corners(Layout& layout, Rect room) {
  for (const int x : {room.x, room.right() - 1}) {
    for (const int y : {room.y, room.bottom() - 1}) {
      const bool by_prefab = exits(layout.diggable, {x, y}) < 4;
      if (!by_prefab && exits(layout.open, {x, y}) == 2) layout.open.remove({x, y});
    }
  }
}

}  // namespace

void shape_rooms(Layout& layout, Rng& rng) {
  for (const Rect room : layout.rooms) {
    if (room.height < 5) continue;
    if (rng.percent(kPillaredPercent)) {
      raise_pillars(layout, room);
    } else if (rng.percent(kRoundedPercent)) {
      round_corners(layout, room);
    }
  }
}

}  // namespace emberdeep::mapgen
