#pragma once

// The lantern heals. It takes the same number of turns from nothing to full health whatever full
// health is, so each turn gives a fraction of a point, and `mending` carries the remainder over.

#include "game/turn/turn.hpp"

namespace emberdeep {

// Whether the hero's wounds close by themselves.
bool hero_mends(const World& world);

// A flame under which they would: the present one if it does, and otherwise the cheapest.
std::optional<Flame> healing_flame(const World& world);

// One turn of that. True if the flame did it.
bool mend_hero(Turn& turn);

}  // namespace emberdeep
