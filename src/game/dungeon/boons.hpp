#pragma once

#include "game/state/world.hpp"

namespace emberdeep {

// Asks the player to choose among boons. They follow from the seed and the depth, and not from the
// dice of play, so nothing that the player does on the way can fish for a better offer.
void offer_boons(World& world, int depth);

}  // namespace emberdeep
