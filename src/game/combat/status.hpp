#pragma once

#include "game/turn.hpp"

namespace emberdeep {

// What a status does each turn: a flat amount, and one more for each `per_max_hp` hit points.
struct Rate {
  int flat;
  int per_max_hp;
  int of(const Creature& creature) const { return flat + (creature.max_hp / per_max_hp); }
};
inline constexpr Rate kPoisonRate{1, 50};
inline constexpr Rate kBurningRate{2, 40};
inline constexpr Rate kRegenerationRate{1, 20};

// The chance, in percent, that a confused creature's step or blow goes in a random direction.
inline constexpr int kStumbleChance = 50;

// Every status begins and ends through these two. Both say whether anything changed.
// Turns do not add up: the longer time stands.
bool inflict(Turn& turn, Creature& creature, Status status, int turns);
bool cure(Turn& turn, Creature& creature, Status status);

// One turn of each status, and of natural regeneration.
void tick_statuses(Turn& turn, Creature& creature);

// Costs the creature some of its next action. False if it is too solid for that.
bool delay(Creature& creature, int energy);

// Costs it a whole action, and any attack that it was winding up.
bool stagger(Turn& turn, Creature& creature);

// The step that the creature takes when it means to take `way`.
Point stumble(World& world, const Creature& creature, Point way);

}  // namespace emberdeep
