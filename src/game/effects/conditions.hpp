#pragma once

#include "game/state/world.hpp"

namespace emberdeep {

// A cell with no creature in it has light and ground, and is nothing else.
bool all_are_true(const World& world, const Condition& tests, const Creature* creature, Point cell);
bool any_is_true(const World& world, const Condition& tests, const Creature* creature, Point cell);

}  // namespace emberdeep
