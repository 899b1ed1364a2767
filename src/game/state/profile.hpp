#pragma once

#include <vector>

#include "game/state/world.hpp"

namespace emberdeep {

// Every source of perks that the creature has: its kind, or the hero's class, boons and gear.
std::vector<const Perks*> perks_of(const World& world, const Creature& creature);

Profile profile_of(const World& world, const Creature& creature);

// Call after any change to what perks_of returns, or to which statuses the creature has.
void refresh_profile(const World& world, Creature& creature);

}  // namespace emberdeep
