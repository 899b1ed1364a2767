#pragma once

// A hero who gives up the light gets ears for it. They tell where something is, and never what.

#include <vector>

#include "game/state/world.hpp"

namespace emberdeep {

// The cells of the enemies that are astir within earshot and out of sight, nearest first. Sound
// goes the way that a walker would, round corners and through doors. `world.sight` must be up to
// date.
std::vector<Point> cells_heard(const World& world);

// In steps.
int earshot_of(const World& world);

// Whether it makes any sound. A wick that shows through walls adds those that do not to the above.
bool makes_sound(const Creature& monster);

}  // namespace emberdeep
