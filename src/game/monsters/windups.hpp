#pragma once

// A wind-up is an attack that shows its cells before it lands, so that the player loses to a bad
// step and not to a die. The cells are fixed when it begins, and it hits whoever is in them later.
// Its timer counts the hero's actions and not turns, so even a slowed hero gets to move. Killing,
// moving or staggering its owner cancels it.

#include "game/turn/turn.hpp"

namespace emberdeep {

void begin_windup(World& world, AbilityKind kind, const Creature* owner, Point target);
// The floor's own attack, every so many turns.
void erupt_near_hero(World& world, AbilityKind kind, int turns);
const Windup* windup_of(const World& world, const Creature& owner);
void cancel_windup(World& world, const Creature& owner);

// Lands each wind-up whose time has come. That is its owner's action for the turn.
void land_windups(Turn& turn);

}  // namespace emberdeep
