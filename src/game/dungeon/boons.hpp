#pragma once

#include "game/state/world.hpp"
#include "game/turn/turn.hpp"

namespace emberdeep {

// Asks the player to choose among boons. They follow from the seed and the depth, and not from the
// dice of play, so nothing that the player does on the way can fish for a better offer.
void offer_boons(World& world, int depth);

// Whether a boss's death on this floor would offer keystones. One who has been deeper has given
// them up.
bool keystones_await(const World& world);

// A boss has died. If it was the one that guards this act's keystones, the player may take one.
void offer_keystones(Turn& turn);

}  // namespace emberdeep
