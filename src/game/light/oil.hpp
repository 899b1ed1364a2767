#pragma once

// Oil is both light and money. The lantern burns it only on turns when light is of some use, so
// that nobody gains by dimming it in every corridor that they know.

#include "game/turn/turn.hpp"

namespace emberdeep {

// One turn of the flame. `healed` says that it has closed some of the hero's wounds.
void burn_lantern(Turn& turn, bool healed);
// Burns so many hundredths of a measure, less the hero's thrift.
void burn_oil(Turn& turn, int hundredths);

// Says whether anything changed.
bool change_oil(Turn& turn, int amount);

// What a new floor fills the lantern to.
int floor_oil_of(const World& world);

// The oil in the lantern and in flasks.
int purse_of(const World& world);
// Takes it from the purse, which must hold so much. Less than 0 is a gain.
void pay_oil(Turn& turn, int price);

// 0 for what is not a flask: a supply that gives oil when it is used.
int oil_in_flask(const ItemDef& item);

}  // namespace emberdeep
