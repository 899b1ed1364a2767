#pragma once

// The escape. The Ember takes the lantern's place, and so all that is true of a lantern is true of
// it: it heals, it burns by the wick, and it can be set down. But it cannot be hidden. In the hand
// it tires the hero and shows every monster the way. On the ground it draws them off: see bait.hpp.

#include "game/turn/turn.hpp"

namespace emberdeep {

// Wakes the floor and opens the way out.
void take_ember(Turn& turn);

// One turn of the floor's anger: eruptions in the hero's path, and fresh pursuers.
void pursue_ember_bearer(Turn& turn);

// One turn of holding the Ember, which tires the hero and maddens the monsters.
void bear_ember(Turn& turn);

// The Ember flies over heads, and falls short of a wall or of ground that would swallow it.
void throw_ember(Turn& turn, Point target);

// Wins the run by walking out with the Ember.
void escape(Turn& turn);

void win(Turn& turn, std::optional<EndingKind> ending);

}  // namespace emberdeep
