#include "game/combat/d20.hpp"
#include "game/combat/resolver.hpp"

namespace emberdeep {
namespace {

constexpr int kFumbleEffort = 3;

int through_armour(int damage, const Duel& duel) {
  return std::max(1, damage - duel.armour);
}

class StaminaResolver final : public Resolver {
 public:
  Blow resolve(const Duel& duel, const Scales& /*scales*/, Luck& luck) const override {
    const Dice dice = duel.damage.plus(duel.extra_attack);
    if (duel.unaware) return {Outcome::Hit, through_armour(luck.roll(dice), duel), 1};

    const int successes = passing_faces(duel.skill, duel.attacker_exhaustion);
    const int roll = luck.face(kD20, {1, successes, kD20 - 1}, Favours::Low);
    if (roll > successes) {
      return {Outcome::Miss, 0, roll == kD20 ? kFumbleEffort : 1};
    }
    const int damage = luck.roll(dice);
    if (roll == 1) return {Outcome::Hit, through_armour(damage, duel), 0};
    if (passes(luck, duel.agility, duel.defender_exhaustion)) return {Outcome::Dodge, damage, 1};
    return {Outcome::Hit, through_armour(damage, duel), 1};
  }

  Odds odds(const Duel& duel, const Scales& /*scales*/) const override {
    const Dice dice = duel.damage.plus(duel.extra_attack);
    Odds odds{.least = through_armour(dice.lowest(), duel),
              .most = through_armour(dice.highest(), duel)};
    if (!duel.unaware) {
      const int successes = passing_faces(duel.skill, duel.attacker_exhaustion);
      odds.miss = (kD20 - successes) * kD20;
      odds.dodge = (successes - 1) * passing_faces(duel.agility, duel.defender_exhaustion);
    }
    odds.hit = Odds::kWays - odds.miss - odds.dodge;
    return odds;
  }

  std::vector<std::string> describe(const Scales& /*scales*/) const override {
    return {"The rules to start with: blows can be dodged, but that costs breath.",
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
