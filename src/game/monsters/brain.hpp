#pragma once

#include "game/turn.hpp"

namespace emberdeep {

// One action of a monster.
void act(Turn& turn, Creature& monster);

}  // namespace emberdeep
