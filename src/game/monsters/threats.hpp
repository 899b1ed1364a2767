#pragma once

// Attacks that mark their cells before they land.

#include "game/turn.hpp"

namespace emberdeep {

void mark_threat(World& world, AbilityKind kind, const Creature* owner, Point target);
const Threat* threat_of(const World& world, const Creature& owner);
void cancel_threat(World& world, const Creature& owner);

// Lands each threat whose time has come. That is its owner's action for the turn.
void land_threats(Turn& turn);

}  // namespace emberdeep
