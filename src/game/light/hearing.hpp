#pragma once

// Under a dim flame the hero hears monsters, which makes up for some of the lost sight. Hearing
// tells where something is, and never what.

#include <vector>

#include "game/state/world.hpp"

namespace emberdeep {

// The cells of the enemies that make a sound within earshot and out of sight, nearest first. Sound
// goes the way that a walker would, round corners and through doors. `world.sight` must be up to
// date.
std::vector<Point> cells_heard(const World& world);

// How far the hero hears, in steps.
int earshot_of(const World& world);

// A silent monster is among `cells_heard` only if a wick shows it through walls.
bool makes_sound(const Creature& monster);

}  // namespace emberdeep
