#pragma once

// A creature's traits and bonuses come from many places: its kind or class, boons, gear, runes and
// statuses. Rules ask about them thousands of times a turn, and they change seldom. So their sum is
// kept on the creature as a Profile, and is made again whenever a source changes. check_invariants
// compares the two, which catches any change that forgot to.

#include <vector>

#include "game/state/world.hpp"

namespace emberdeep {

// Every source of perks that the creature has but its statuses: its kind and the vows, or the
// hero's class, kit, vows, route, boons and gear. A rune on the `idle` weapon or bow is left out.
std::vector<const Perks*> perks_of(const World& world, const Creature& creature,
                                   std::optional<Category> idle = {});

// The arm that has no part in an attack by this means.
constexpr Category idle_for(Means means) {
  return means == Means::Shot ? Category::Weapon : Category::Bow;
}

Profile profile_of(const World& world, const Creature& creature);

// Call after any change to what perks_of returns, or to which statuses the creature has.
void refresh_profile(const World& world, Creature& creature);

}  // namespace emberdeep
