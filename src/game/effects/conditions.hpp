#pragma once

#include "game/state/world.hpp"

namespace emberdeep {

// These put a condition's tests to a creature and its cell. With a null creature, tests of light
// and ground look at the cell, and every property of a creature, such as being asleep, is false.
bool all_are_true(const World& world, const Condition& tests, const Creature* creature, Point cell);
bool any_is_true(const World& world, const Condition& tests, const Creature* creature, Point cell);

}  // namespace emberdeep
