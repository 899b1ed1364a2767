#pragma once

// The escape with the Ember.

#include "game/turn/turn.hpp"

namespace emberdeep {

// Wakes the floor and opens the way out.
void take_ember(Turn& turn);

// One turn of the floor's anger: eruptions in the hero's path, and fresh pursuers.
void harry_ember_bearer(Turn& turn);

void escape(Turn& turn);

}  // namespace emberdeep
