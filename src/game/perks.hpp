#pragma once

#include <vector>

#include "game/world.hpp"

namespace emberdeep {

// Every source of perks that the creature has: its kind, or the hero's class, boons and gear.
std::vector<const Perks*> perks_of(const World& world, const Creature& creature);

Profile profile_of(const World& world, const Creature& creature);

// Call after any change to what perks_of returns.
void refresh_profile(const World& world, Creature& creature);

std::vector<AbilityKind> abilities_of(const World& world, const Creature& creature);
int fatigue_cost(const Creature& creature, const AbilityDef& ability);
int turns_until_ready(const World& world, const Creature& creature, AbilityKind ability);
void start_cooldown(const World& world, Creature& creature, AbilityKind ability);

}  // namespace emberdeep
