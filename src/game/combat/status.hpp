#pragma once

// A status is a count of turns on a creature. What it means is content: while it lasts, its traits
// and what it forbids are part of the creature's profile. So other rules never ask "is it afraid?",
// only "can it make a melee attack?".

#include <string>

#include "game/turn/turn.hpp"

namespace emberdeep {

// Every status begins and ends through these two. Both say whether anything changed.
// Turns do not add up: the longer time stands.
bool inflict(Turn& turn, Creature& creature, StatusKind status, int turns);
bool cure(Turn& turn, Creature& creature, StatusKind status);

// Ends each status that the creature has become immune to.
void cure_if_immune(Turn& turn, Creature& creature);

// Ends whatever holds the creature in place, since it has been carried off.
void break_free(Turn& turn, Creature& creature);

// The name of a status that forbids the creature this activity: "afraid".
std::optional<std::string> status_forbidding(const World& world, const Creature& creature,
                                             Activity activity);

// One turn of each status, and of natural regeneration.
void tick_statuses(Turn& turn, Creature& creature);
bool heals_by_itself(const World& world, const Creature& creature);

// Costs the creature some of its next action. False if it is too solid for that.
bool delay(Creature& creature, int energy);
// Costs it a whole action, and any attack that it was winding up.
bool stagger(Turn& turn, Creature& creature);

// The direction that the creature really takes. It is `way`, unless a status makes it stumble.
Point stumble(World& world, const Creature& creature, Point way);

}  // namespace emberdeep
