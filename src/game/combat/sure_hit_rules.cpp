// `classic` and `brawl`: the two rule sets in which every blow lands.

#include <fmt/format.h>

#include "game/combat/resolver.hpp"

namespace emberdeep {
namespace {

// Called power in `classic`, and attack in `brawl`.
int power_of(const Duel& duel, const Scales& scales) {
  const std::int64_t hundredths = (std::int64_t{duel.damage.twice_mean()} * scales.dice / 2) +
                                  (std::int64_t{duel.skill} * scales.strength);
  const std::int64_t own = hundredths * (duel.by_hero ? scales.hero : 100) / 100;
  const std::int64_t whole = own + (100 * std::int64_t{duel.extra_attack});
  return static_cast<int>(((whole * (duel.ranged ? scales.shots : 100) / 100) + 50) / 100);
}

int attack_of(const Duel& duel, const Scales& scales) {
  constexpr int kPlainAgility = 10;
  const int defence =
      (duel.armour * scales.armour) + (std::max(0, duel.agility - kPlainAgility) * scales.agility);
  return std::max(1, scaled(power_of(duel, scales), duel.percent) - ((defence + 50) / 100));
}

class ClassicResolver final : public Resolver {
 public:
  Blow resolve(const Duel& duel, const Scales& scales, Luck& /*luck*/) const override {
    return {Outcome::Hit, odds(duel, scales).least};
  }

  Odds odds(const Duel& duel, const Scales& scales) const override {
    const int damage = attack_of(duel, scales);
    return {.hit = Odds::kWays, .least = damage, .most = damage};
  }

  std::vector<std::string> describe(const Scales& /*scales*/) const override {
    return {"Every blow hits, for power less defence, and at least 1."};
  }
};

class BrawlResolver final : public Resolver {
 public:
  Blow resolve(const Duel& duel, const Scales& scales, Luck& luck) const override {
    return {Outcome::Hit, attack_of(duel, scales) + luck.roll(scales.roll)};
  }

  Odds odds(const Duel& duel, const Scales& scales) const override {
    const int attack = attack_of(duel, scales);
    return {.hit = Odds::kWays,
            .least = attack + scales.roll.lowest(),
            .most = attack + scales.roll.highest()};
  }

  std::vector<std::string> describe(const Scales& scales) const override {
    return {fmt::format("Every blow hits, for attack plus {}, and a survivor strikes back at once.",
                        scales.roll.text())};
  }

  bool survivor_strikes_back() const override { return true; }
};

}  // namespace

const Resolver& classic_resolver() {
  static const ClassicResolver resolver;
  return resolver;
}

const Resolver& brawl_resolver() {
  static const BrawlResolver resolver;
  return resolver;
}

}  // namespace emberdeep
