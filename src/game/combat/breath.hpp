#pragma once

// Attacks, dodges and abilities add fatigue, and waiting sheds it. Fatigue is harmless up to a
// creature's stamina. Each point beyond that is exhaustion, which counts against every d20 test, so
// a long fight is lost by whoever fails to rest.

#include "game/turn/turn.hpp"

namespace emberdeep {

// The exhaustion that counts against the creature's tests under the rules in play.
int felt_exhaustion(const World& world, const Creature& creature);

void add_fatigue(Creature& creature, int amount);

// The fatigue that a wait sheds.
int recovery_of(const Creature& creature);
// Spends the creature's action on waiting.
void catch_breath(Turn& turn, Creature& creature);

// Whether the rules in play have guards, heaves and hindrance.
bool breath_counts(const World& world);

bool passes_test(World& world, const Creature& creature, Stat stat);

}  // namespace emberdeep
