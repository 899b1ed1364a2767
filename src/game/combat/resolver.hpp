#pragma once

// Three rule sets share everything but the blow itself. An attack is first boiled down to a Duel of
// plain numbers, and a Resolver turns that into a result. It also gives the exact odds, in closed
// form, since the View needs them for every monster on every turn. Tests hold the two together.

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "base/dice.hpp"
#include "content/definitions/rules_def.hpp"
#include "game/turn/luck.hpp"
#include "model/creatures.hpp"

namespace emberdeep {

// One attack, boiled down to numbers.
struct Duel {
  bool by_hero = false;
  bool ranged = false;
  int skill = 0;  // The stat that the attacker tests.
  int attacker_exhaustion = 0;
  int hindrance = 0;  // Added to the attacker's roll, as exhaustion is.
  Dice damage;
  int extra_attack = 0;  // Outside any scaling.
  int percent = 100;     // Of the damage, before armour.
  int agility = 0;       // The defender's.
  int defender_exhaustion = 0;
  int armour = 0;
  bool unaware = false;
  int heave = 0;  // The extra fatigue of a heave, if it is one.
  bool undodgeable = false;
  int guard = 0;  // What the defender's guard adds to its agility.
  bool guarded = false;
};

// To the nearest point, and never from something to nothing.
constexpr int scaled(int damage, int percent) {
  constexpr std::int64_t kMost = 100'000'000;
  const std::int64_t exact = ((std::int64_t{damage} * percent) + 50) / 100;
  return damage <= 0 ? damage : static_cast<int>(std::clamp<std::int64_t>(exact, 1, kMost));
}

struct Blow {
  Outcome outcome = Outcome::Miss;
  int damage = 0;  // Hit points on a hit, fatigue on a dodge.
  int effort = 0;  // The fatigue that the attacker pays.
  int repaid = 0;  // The part of that which the defender's guard turned back on it.
};

// A set of combat rules. `odds` is the exact distribution of `resolve`.
class Resolver {
 public:
  virtual ~Resolver() = default;
  virtual Blow resolve(const Duel& duel, const Scales& scales, Luck& luck) const = 0;
  virtual Odds odds(const Duel& duel, const Scales& scales) const = 0;
  virtual std::vector<std::string> describe(const Scales& scales) const = 0;

  // If not, fatigue only pays for abilities.
  virtual bool exhaustion_hinders() const { return false; }
  virtual bool survivor_strikes_back() const { return false; }
};

const Resolver& resolver_for(Combat combat);

const Resolver& stamina_resolver();
const Resolver& classic_resolver();
const Resolver& brawl_resolver();

}  // namespace emberdeep
