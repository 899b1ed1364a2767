#pragma once

#include "game/state/world.hpp"

namespace emberdeep {

// A monster that hunts the hero, toughened for its depth. It has no id until it is added.
Creature make_monster(const World& world, MonsterKind kind, Point at, int depth);

Creature& add_monster(World& world, Creature monster);

// Null if there is no room within `range` steps, or the floor is crowded.
Creature* spawn_near(World& world, MonsterKind kind, Point cell, int range);

// Brings a monster of this depth onto the floor, out of the hero's sight.
void send_in_monster(World& world, Mind mind);
// Brings in a hunter near the cell, unless the hero has a line of sight to that.
void send_in_monster_near(World& world, Point cell);

}  // namespace emberdeep
