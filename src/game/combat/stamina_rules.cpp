#include "game/combat/d20.hpp"
#include "game/combat/resolver.hpp"

namespace emberdeep {
namespace {

constexpr int kFumbleEffort = 3;

int through_armour(int damage, const Duel& duel) {
  return std::max(1, scaled(damage, duel.percent) - duel.armour);
}

int attacking_faces(const Duel& duel) {
  return passing_faces(duel.skill, duel.attacker_exhaustion + duel.hindrance);
}

// A guard halves the cost of a dodge, and an attacker within arm's reach pays the rest.
Blow dodged(int damage, const Duel& duel) {
  const int cost = duel.guarded ? damage / 2 : damage;
  const int repaid = duel.ranged ? 0 : damage - cost;
  return {Outcome::Dodge, cost, 1 + repaid, repaid};
}

Blow plain_blow(const Duel& duel, Luck& luck) {
  const Dice dice = duel.damage.plus(duel.extra_attack);
  if (duel.unaware) return {Outcome::Hit, through_armour(luck.roll(dice), duel), 1};

  const int successes = attacking_faces(duel);
  const int roll = luck.face(kD20, {1, successes, kD20 - 1}, Favours::Low);
  if (roll > successes) return {Outcome::Miss, 0, roll == kD20 ? kFumbleEffort : 1};

  const int damage = luck.roll(dice);
  if (roll == 1) return {Outcome::Hit, through_armour(damage, duel), 0};
  if (!duel.undodgeable && passes(luck, duel.agility + duel.guard, duel.defender_exhaustion))
    return dodged(scaled(damage, duel.percent), duel);
  return {Outcome::Hit, through_armour(damage, duel), 1};
}

class StaminaResolver final : public Resolver {
 public:
  Blow resolve(const Duel& duel, const Scales& /*scales*/, Luck& luck) const override {
    Blow blow = plain_blow(duel, luck);
    blow.effort += duel.heave;
    return blow;
  }

  Odds odds(const Duel& duel, const Scales& /*scales*/) const override {
    const Dice dice = duel.damage.plus(duel.extra_attack);
    Odds odds{.least = through_armour(dice.lowest(), duel),
              .most = through_armour(dice.highest(), duel)};
    if (!duel.unaware) {
      const int successes = attacking_faces(duel);
      odds.miss = (kD20 - successes) * kD20;
      const int dodges = passing_faces(duel.agility + duel.guard, duel.defender_exhaustion);
      odds.dodge = duel.undodgeable ? 0 : (successes - 1) * dodges;
    }
    odds.hit = Odds::kWays - odds.miss - odds.dodge;
    return odds;
  }

  std::vector<std::string> describe(const Scales& /*scales*/) const override {
    return {"Blows can be dodged, but that costs breath.",
            "An attack tests ST on a d20, and the defender tests AG to dodge.",
            "A dodge costs the damage in fatigue, and fatigue past stamina spoils every test."};
  }

  bool exhaustion_hinders() const override { return true; }
};

}  // namespace

const Resolver& stamina_resolver() {
  static const StaminaResolver resolver;
  return resolver;
}

}  // namespace emberdeep
