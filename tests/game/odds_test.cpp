#include <cmath>

#include "game/combat/resolver.hpp"
#include "support/stage.hpp"

namespace emberdeep {
namespace {

// The test as the rules word it, with none of the game's arithmetic.
bool succeeds(int roll, int exhaustion, int stat) {
  return roll == 1 || (roll != 20 && roll + exhaustion <= stat);
}

Odds enumerated(const Duel& duel) {
  Odds odds{.least = 1000};
  for (int swing = 1; swing <= 20; ++swing) {
    for (int evasion = 1; evasion <= 20; ++evasion) {
      if (!succeeds(swing, duel.attacker_exhaustion, duel.skill)) {
        ++odds.miss;
      } else if (swing != 1 && succeeds(evasion, duel.defender_exhaustion, duel.agility)) {
        ++odds.dodge;
      } else {
        ++odds.hit;
      }
    }
  }
  for (int face = 1; face <= duel.damage.sides; ++face) {
    odds.least = std::min(odds.least, std::max(1, face - duel.armour));
    odds.most = std::max(odds.most, face - duel.armour);
  }
  return odds;
}

TEST(Odds, EqualAnEnumerationOfAllDice) {
  for (int skill = kLowestStat; skill <= kHighestStat; ++skill) {
    for (int agility = kLowestStat; agility <= kHighestStat; ++agility) {
      for (int tired = 0; tired < 11 * 11; ++tired) {
        const Duel duel{.skill = skill,
                        .attacker_exhaustion = tired / 11,
                        .damage = {1, 8},
                        .agility = agility,
                        .defender_exhaustion = tired % 11,
                        .armour = tired % 7};
        ASSERT_EQ(stamina_resolver().odds(duel, {}), enumerated(duel))
            << skill << " against " << agility << ", " << tired;
      }
    }
  }
}

TEST(Odds, MatchTheWorkedExample) {
  const Odds odds = Stage({.map = "@g", .hero = "st = 12", .foe = "ag = 10", .rules = "stamina"})
                        .view()
                        .monsters.at(0)
                        .odds;
  EXPECT_EQ(std::tuple(odds.miss, odds.dodge, odds.hit), std::tuple(160, 110, 130));
}

// Plays the command again and again from one position, and counts its first blow.
void expect_counted_as_shown(const Stage& stage, const Command& command, const Odds& shown) {
  constexpr int kTrials = 2000;
  EnumMap<Outcome, int> counts;
  std::vector<int> wounds;
  Rng dice = stage.world.rng;
  for (int trial = 0; trial < kTrials; ++trial) {
    World world = stage.world;
    world.rng = Rng(dice.next());
    const event::Attacked blow = only<event::Attacked>(or_throw(step(world, command))).at(0);
    ++counts[blow.outcome];
    if (blow.outcome == Outcome::Hit) wounds.push_back(blow.damage);
  }
  const EnumMap<Outcome, int> ways{{shown.miss, shown.dodge, shown.hit}};
  for (const Outcome outcome : kAll<Outcome>) {
    const double chance = ways[outcome] / 400.0;
    const double deviation = std::sqrt(kTrials * chance * (1 - chance));
    EXPECT_NEAR(counts[outcome], kTrials * chance, 4.5 * deviation) << name_of(outcome);
  }
  EXPECT_EQ(std::ranges::min(wounds), shown.least);
  EXPECT_EQ(std::ranges::max(wounds), shown.most);
}

TEST(Odds, ShownAreThoseCountedUnderEveryResolver) {
  for (const std::string rules : {"stamina", "classic", "brawl"}) {
    SCOPED_TRACE(rules);
    Script script{.map = "@g",
                  .hero = "st = 15\nag = 13\nfatigue = 15\ngear = ['sword', 'bow', 'mail']",
                  .foe = "ag = 11\nst = 13",
                  .kind = "damage = '2d4'\nbonus = { armour = 2 }",
                  .content =
                      "[weapon.sword]\ndamage = '1d8'\n[bow.bow]\ndamage = '1d6'\n"
                      "[rules.brawl]\nscales = { roll = '1d3' }",
                  .rules = rules};
    const Stage close(script);
    expect_counted_as_shown(close, command::Move{Direction::E}, close.view().monsters.at(0).odds);
    // Dropping the bow leaves the hero's fatigue as it is.
    expect_counted_as_shown(close, command::Drop{{1}}, close.view().monsters.at(0).threat);
    script.map = "@..g";
    const Stage far(script);
    expect_counted_as_shown(far, command::Fire{{3, 0}},
                            far.view().monsters.at(0).shot.value_or(Odds{}));
  }
}

TEST(Odds, OfTheSureRulesFollowFromTheirScales) {
  const Scales scales{.dice = 50, .strength = 10, .armour = 50, .hero = 200, .roll = {1, 3}};
  for (int armour = 0; armour <= 30; armour += 2) {
    for (const bool by_hero : {false, true}) {
      // Half of a mean of 6, and a tenth of 10.
      const Duel duel{.by_hero = by_hero, .skill = 10, .damage = {2, 5}, .armour = armour};
      const int harm = std::max(1, (by_hero ? 8 : 4) - (armour / 2));
      EXPECT_EQ(classic_resolver().odds(duel, scales), (Odds{0, 0, 400, harm, harm}));
      EXPECT_EQ(brawl_resolver().odds(duel, scales), (Odds{0, 0, 400, harm + 1, harm + 3}));
    }
  }
}

}  // namespace
}  // namespace emberdeep
