#pragma once

#include "game/terrain/room.hpp"
#include "game/turn/turn.hpp"

namespace emberdeep {

// Every change of cell on a floor passes through these two. `to` must have room.
void move_creature(Turn& turn, Creature& creature, Point to, event::Motion motion);
void swap_places(Turn& turn, Creature& first, Creature& second, event::Motion motion);

// Out of a pit to the nearest safe cell, on the hero's side of it if that is not far.
void clamber_out(Turn& turn, Creature& creature);

// Whether a creature would go to this cell if it were made to trade places.
bool can_make_way(const World& world, const Creature& creature, Point to);

// One step of its own accord. It stays put if stuck or blocked. Opening a closed door takes the
// place of the step, for all but a hunter.
void walk(Turn& turn, Creature& creature, Point to);

// Drives a creature up to `steps` cells, until something stops it. False if it does not budge.
bool drive(Turn& turn, Creature& creature, Point way, int steps, event::Motion motion);

}  // namespace emberdeep
