#pragma once

// Seeing a cell takes two things: a clear line to it, and light on it.
//
//   line      every cell within 8 that no wall hides
//   visible   the part of `line` that the lantern or some glow lights
//   memory    each cell as it was when last visible
//
// Lines are symmetric, so a monster has a line to the hero exactly when the hero has one to it.
// Light is not, and that is the whole game of the lantern: a hero in the dark sees a monster by a
// brazier, and is not seen.

#include "game/turn/turn.hpp"

namespace emberdeep {

// The cells in line of sight, lit or not, by the method of the rules in play.
LocalMask line_of_sight(const World& world, Point eye, int radius);

// Works out `world.sight` afresh, and commits what is visible to the hero's memory.
void look_around(World& world);

bool in_line_of_sight(const World& world, const Creature& one, const Creature& other);
bool hero_sees(const World& world, const Creature& creature);

// An attacker gives itself away for the other side's next turn, even in the dark.
void expose(const Turn& turn, Creature& creature);
bool is_exposed(const World& world, const Creature& creature);

const Creature* nearest_enemy_in_view(const World& world);

// Puts the ground of an area, and its fixtures, into the hero's memory.
void remember_area(World& world, Rect area);
// Puts every cell that can be stood on or seen from one into the hero's memory.
void map_floor(Floor& floor);

// Orders cells by steps, and those as many steps away by how far they look.
inline std::pair<int, int> remoteness(Point eye, Point cell) {
  return {distance(eye, cell), distance_squared(eye, cell)};
}

}  // namespace emberdeep
