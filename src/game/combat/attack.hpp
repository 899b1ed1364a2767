#pragma once

#include <optional>

#include "game/turn/turn.hpp"

namespace emberdeep {

inline constexpr int kAmbushFactor = 3;
inline constexpr int kStaggeringHitEnergy = 35;

struct Strike {
  Dice damage;  // With every bonus counted in.
  bool ranged = false;
};

Strike melee_strike(const World& world, const Creature& attacker);
std::optional<Strike> bow_strike(const World& world, const Creature& attacker);

// An attack with dice of its own, such as a sling stone.
Strike strike_with(const Creature& attacker, Dice damage, bool ranged);

Odds odds_of(const World& world, const Creature& attacker, const Creature& defender,
             const Strike& strike);

// One attack by the rules in play, and all that follows from it.
Outcome attack(Turn& turn, Creature& attacker, Creature& defender, const Strike& strike);

bool within_reach(const World& world, const Creature& attacker, Point cell);

// A melee action: one attack, or with a sweeping weapon, one on each adjacent enemy.
void melee(Turn& turn, Creature& attacker, Creature& defender);

}  // namespace emberdeep
