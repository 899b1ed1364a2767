#pragma once

// An attack goes through three stages. A Strike is what the attacker brings, a Duel adds the
// defender and the circumstances, and the rule set's Resolver rolls that into a Blow. `odds_of`
// starts from the same Duel, so the odds that the player is shown are those that are rolled.
//
// Two more moves make a fight a matter of breath. A guard wears the attacker out, and a heave
// breaks whoever is worn out:
//
//   guard   beats a plain blow     which it makes likelier to be dodged, at the attacker's cost
//   heave   beats a guard          since it cannot be dodged, and triples on the exhausted
//   wait    beats a heave          by keeping its victim fresh while the heaver tires

#include <optional>

#include "game/combat/resolver.hpp"
#include "game/turn/turn.hpp"

namespace emberdeep {

inline constexpr int kAmbushFactor = 3;
inline constexpr int kStaggeringHitEnergy = 35;

struct Strike {
  Dice damage;  // With every bonus counted in.
  bool ranged = false;
  bool heave = false;

  Means means() const {
    if (ranged) return Means::Shot;
    return heave ? Means::Heave : Means::Blow;
  }
};

Strike melee_strike(const World& world, const Creature& attacker);
std::optional<Strike> bow_strike(const World& world, const Creature& attacker);

// An attack with dice of its own, such as a sling stone.
Strike strike_with(const Creature& attacker, Dice damage, bool ranged);

// Whether the dark around the defender, or the lantern's glare, hinders the attack.
bool is_hindered(const World& world, const Creature& attacker, const Creature& defender);

Duel duel_between(const World& world, const Creature& attacker, const Creature& defender,
                  const Strike& strike);
Odds odds_of(const World& world, const Creature& attacker, const Creature& defender,
             const Strike& strike);

// One attack by the rules in play, and all that follows from it.
Outcome attack(Turn& turn, Creature& attacker, Creature& defender, const Strike& strike);

bool within_reach(const World& world, const Creature& attacker, Point cell);

// A melee action: one attack, or with a sweeping weapon, one on each adjacent enemy.
void melee(Turn& turn, Creature& attacker, Creature& defender);

// Raises the creature's guard until its next action.
void guard(Turn& turn, Creature& creature);
Strike heave_strike(const World& world, const Creature& attacker);

}  // namespace emberdeep
