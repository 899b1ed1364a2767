#pragma once

// The lantern heals. It takes the same number of turns from nothing to full health whatever full
// health is, so each turn gives a fraction of a point, and `mending` carries the remainder over.

#include "game/turn/turn.hpp"

namespace emberdeep {

// Whether the hero's wounds close by themselves.
bool hero_mends(const World& world);

// A flame under which wounds would close: the present one if it does, and otherwise the cheapest.
std::optional<Flame> healing_flame(const World& world);

// One turn of healing. True if a healing flame did it, and not a perk that works in the dark.
bool mend_hero(Turn& turn);

}  // namespace emberdeep
