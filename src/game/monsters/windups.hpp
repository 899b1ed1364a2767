#pragma once

// Attacks that mark their cells before they land.

#include "game/turn/turn.hpp"

namespace emberdeep {

void begin_windup(World& world, AbilityKind kind, const Creature* owner, Point target);
const Windup* windup_of(const World& world, const Creature& owner);
void cancel_windup(World& world, const Creature& owner);

// Lands each threat whose time has come. That is its owner's action for the turn.
void land_windups(Turn& turn);

}  // namespace emberdeep
