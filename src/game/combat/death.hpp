#pragma once

#include "game/combat/harm.hpp"

namespace emberdeep {

// Every death passes through here. A monster is dead at once, but what follows may have to wait:
// see turn/aftermath.hpp.
void kill(Turn& turn, Creature& victim, const Blame& blame,
          event::Happening how = event::Happening::Dies);

}  // namespace emberdeep
