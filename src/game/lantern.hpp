#pragma once

#include "game/turn.hpp"

namespace emberdeep {

// The radius that the hero lights.
int lantern_radius(const World& world);

// Whether the hero's wounds close by themselves.
bool hero_mends(const World& world);

// One turn of burning oil and healing by it.
void burn_lantern(Turn& turn);

// Both say whether anything changed.
bool put_out_lantern(Turn& turn, event::Notice how);
bool change_oil(Turn& turn, int amount);

// The oil that using this item gives.
int oil_in(const ItemDef& item);

}  // namespace emberdeep
