#include "game/items/floor_items.hpp"

#include <utility>

#include "base/algorithms.hpp"
#include "game/items/pack.hpp"
#include "game/terrain/room.hpp"

namespace emberdeep {

bool holds_anything(const World& world, Point cell) {
  return world.inventory.lantern_at == cell ||
         find_by(world.floor.items, &FloorItem::at, cell) != nullptr;
}

void drop_item(Turn& turn, const Item& item, Point cell, bool discarded) {
  Floor& floor = turn.world.floor;
  // A gate may have closed on the cell since the item set out for it.
  if (!floor.map.is(cell, Layer::Walkable))
    cell = nearest_room(floor, cell, kMaxRadius).value_or(turn.world.hero.at);
  const bool swallowed = floor.map.is(cell, Quality::Swallows);
  if (!swallowed || item.kind == turn.content.dungeon.ember) {
    floor.items.push_back({item, cell, discarded});
  } else if (turn.world.sight.visible.has(cell)) {
    tell_item(turn, event::Handling::Lost, item);
  }
}

void resettle_items(Turn& turn, Point cell) {
  for (const FloorItem& lying : std::exchange(turn.world.floor.items, {})) {
    if (lying.at == cell) {
      drop_item(turn, lying.item, cell, lying.discarded);
    } else {
      turn.world.floor.items.push_back(lying);
    }
  }
}

}  // namespace emberdeep
