#pragma once

#include "game/turn/turn.hpp"

namespace emberdeep {

// The radius that the hero lights.
int lantern_radius(const World& world);

// One turn of burning oil .
void burn_lantern(Turn& turn);

// Both say whether anything changed.
bool put_out_lantern(Turn& turn, event::Notice how);
bool change_oil(Turn& turn, int amount);

// The oil that using this item gives.
int oil_in(const ItemDef& item);

}  // namespace emberdeep
