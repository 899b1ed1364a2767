#pragma once

#include <optional>

#include "game/turn/turn.hpp"

namespace emberdeep {

// Whether a creature could be put here at once: open ground with nobody on it.
bool has_room(const Floor& floor, Point cell);

// The closest cell with room and no hazard, by walking; `cell` itself if it will do.
std::optional<Point> nearest_room(const Floor& floor, Point cell, int limit);

// A random such cell that can be walked to safely from the floor's start, at least `gap` steps
// from `away_from` if there is one so far.
std::optional<Point> random_room(World& world, Point away_from, int gap);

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
