#pragma once

#include "game/turn/turn.hpp"

namespace emberdeep {

// Charges the hero for an action, and runs the world until the hero can act again.
void pass_time(Turn& turn);

}  // namespace emberdeep
