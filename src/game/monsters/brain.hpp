#pragma once

#include "game/turn/turn.hpp"

namespace emberdeep {

// One action of a monster.
void take_action(Turn& turn, Creature& monster);

}  // namespace emberdeep
