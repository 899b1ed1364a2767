#pragma once

#include "game/turn/turn.hpp"

namespace emberdeep {

// Uses the first of the monster's abilities that is ready and has its occasion. True if it did.
bool try_ability(Turn& turn, Creature& monster);

}  // namespace emberdeep
