#pragma once

// Items that lie on the floor. The ground can change under them, and none may end up out of reach.

#include "game/turn/turn.hpp"

namespace emberdeep {

// Whether an item or the lantern lies there.
bool holds_anything(const World& world, Point cell);

// Leaves the item in the cell. Terrain such as lava destroys it, unless it is the Ember.
void drop_item(Turn& turn, const Item& item, Point cell, bool discarded = false);

// Drops again whatever lies in a cell whose ground has changed.
void resettle_items(Turn& turn, Point cell);

}  // namespace emberdeep
