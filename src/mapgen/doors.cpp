// A generator does not say where its doors go. They are found afterwards, by shape: an open cell in
// the ring of wall round a room, with ground on two opposite sides and rock on the other two.
//
//   . . #
//   . . + . .
//   . . #

#include "mapgen/cells.hpp"
#include "mapgen/draft.hpp"
#include "mapgen/layout.hpp"

namespace emberdeep::mapgen {
namespace {

// A doorway is a gap in a straight wall. One near another door is passed over, since a passage of a
// few steps needs only one.
bool is_doorway(const FloorDraft& draft, Point p) {
  const BitGrid& safe = draft.safe();
  const auto has_door = [&](Point way) {
    const TileMap& map = draft.plan.map;
    return map.terrain(p + way) == Terrain::Door || map.terrain(p + (way * 2)) == Terrain::Door;
  };
  const bool straight = safe.has(p + offset(Direction::N)) == safe.has(p + offset(Direction::S));
  return exits(safe, p) == 2 && straight && std::ranges::none_of(kFourWays, has_door);
}

}  // namespace

void hang_doors(FloorDraft& draft, const Layout& layout) {
  BitGrid floors(kFloorSize);
  for (const Rect room : layout.rooms) room.for_each([&](Point p) { floors.add(p); });
  for (const Point p : ((floors.grown() - floors) & layout.open).points()) {
    if (!is_doorway(draft, p)) continue;
    if (draft.rng.percent(draft.act.doors)) draft.plan.map.set_terrain(p, Terrain::Door);
    draft.spare.remove(p);
  }
}

}  // namespace emberdeep::mapgen
