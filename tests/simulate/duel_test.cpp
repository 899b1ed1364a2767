#include "simulate/duel.hpp"

#include "support/stage.hpp"

namespace emberdeep::simulation {
namespace {

Stage sparring() {
  return Stage({.map = "@g",
                .hero = "gear = ['sword']\nhp = 9999",
                .kind = "hp = 20\nst = 14\ndamage = '1d6+2'",
                .rules = "stamina"});
}

TEST(Duel, AttackAndWaitLosesWhatItDoesInRealFights) {
  constexpr int kFights = 3000;
  const Stage stage = sparring();
  double lost = 0;
  stage.count_seeds(kFights, [&](Stage& fight) {
    while (fight.foes() > 0) fight.hero().exhaustion() > 0 ? fight.wait() : fight.east();
    for (const event::Attacked& blow : fight.all<event::Attacked>())
      lost += blow.target.is_hero() && blow.outcome == Outcome::Hit ? blow.damage : 0;
    return true;
  });
  const double solved = solve_duel(stage.world, stage.id<MonsterKind>("foe"))[Style::AttackAndWait];
  EXPECT_NEAR(lost / kFights, solved, solved / 20);
}

TEST(Duel, BestPlayNeedsEachOfItsMoves) {
  const Stage stage = sparring();
  const EnumMap<Style, double> losses = solve_duel(stage.world, stage.id<MonsterKind>("foe"));
  for (const Style style : {Style::AttackAndWait, Style::NoWait, Style::NoGuard, Style::NoHeave})
    EXPECT_GT(losses[style], losses[Style::Best]) << name_of(style);
}

}  // namespace
}  // namespace emberdeep::simulation
