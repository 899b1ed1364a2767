#pragma once

#include <vector>

#include "game/state/world.hpp"

namespace emberdeep {

// Which abilities a creature has, what they cost it, and when they are ready.

std::vector<AbilityKind> abilities_of(const World& world, const Creature& creature);
int fatigue_cost(const Creature& creature, const AbilityDef& ability);
// What a user's stat and gear add to damage that grows with them.
int spell_bonus(const Creature& user, const verb::Damage& damage);
// The dice of the ability's first damaging effect, with the user's bonuses.
std::optional<Dice> damage_of(const Creature& user, const AbilityDef& ability);
int turns_until_ready(const World& world, const Creature& creature, AbilityKind ability);
void start_cooldown(const World& world, Creature& creature, AbilityKind ability);

}  // namespace emberdeep
