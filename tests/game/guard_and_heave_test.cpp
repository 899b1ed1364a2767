// The hero has 12 stamina, and the foe 11. Both test 10 to attack.

#include "game/queries/answers.hpp"
#include "support/stage.hpp"

namespace emberdeep {
namespace {

constexpr command::Heave kHeave{{1, 0}};

Stage duel(Script script) {
  if (script.map.empty()) script.map = "@g";
  script.rules = "stamina";
  return Stage(script);
}

TEST(Guard, AddsFiveToAgilityUntilTheNextAction) {
  Stage stage = duel({});
  const MonsterView foe = stage.view().monsters.at(0);
  EXPECT_EQ(foe.threat.dodge, 9 * 10);
  EXPECT_EQ(foe.guarded.value().dodge, 9 * 15);
  EXPECT_EQ(stage.play(command::Guard{}).view().monsters.at(0).threat.dodge, 9 * 10);

  const int dodges = duel({}).count_seeds(2000, [](Stage& trial) {
    return trial.play(command::Guard{}).all<event::Attacked>().at(0).outcome == Outcome::Dodge;
  });
  EXPECT_NEAR(dodges, 2000.0 * 9 * 15 / 400, 60);
}

TEST(Guard, HalvesADodgeAndTheAttackerPaysTheRestAndRecoversNothing) {
  const Stage start = duel({.hero = "fatigue = 3", .kind = "damage = 7"});
  EXPECT_GT(
      start.count_seeds(40,
                        [](Stage& trial) {
                          const bool dodged =
                              trial.play(command::Guard{}).all<event::Attacked>().at(0).outcome ==
                              Outcome::Dodge;
                          EXPECT_EQ(trial.hero().fatigue, dodged ? 3 + 3 : 3);
                          EXPECT_TRUE(!dodged || trial.foe().fatigue == 1 + 4);
                          return dodged;
                        }),
      0);
}

TEST(Heave, CostsFourMoreAndTestsToHitButCannotBeDodged) {
  const Stage stage = duel({.foe = "ag = 18"});
  const Forecast forecast = forecast_of(stage.world, kHeave);
  EXPECT_EQ(forecast.fatigue, (Range{4, 7}));
  EXPECT_EQ(forecast.targets.at(0).odds, (Odds{.miss = 200, .hit = 200, .least = 1, .most = 3}));
  EXPECT_EQ(stage.view().monsters.at(0).heave, forecast.targets.at(0).odds);
}

TEST(Heave, TriplesOnTheExhaustedAndNotOnTopOfAnAmbush) {
  const auto most = [](const std::string& fatigue, const std::string& mind,
                       const std::string& perks = "") {
    return duel({.hero = "gear = ['sword']",
                 .perks = perks,
                 .foe = "fatigue = " + fatigue,
                 .mind = mind})
        .view()
        .monsters.at(0)
        .heave.value()
        .most;
  };
  EXPECT_EQ(most("11", "hunting"), 6);
  EXPECT_EQ(most("12", "hunting"), 18);
  EXPECT_EQ(most("12", "asleep", "traits = ['ambush']"), 18);
}

TEST(Heave, IsRefusedWhileExhaustedAndNeitherMoveIsInOtherRules) {
  EXPECT_FALSE(check(duel({.hero = "fatigue = 12"}).world, kHeave));
  EXPECT_TRUE(check(duel({.hero = "fatigue = 13"}).world, kHeave).value().is(Refusal::Exhausted));
  for (const Command& move : {Command(kHeave), Command(command::Guard{})})
    EXPECT_TRUE(
        check(Stage({.map = "@g", .rules = "brawl"}).world, move).value().is(Refusal::OtherRules));
}

// A letter for each of its next actions: a blow, a guard or a heave. A heave must have been shown.
std::string rhythm_of(const std::string& traits, int actions) {
  Stage stage =
      duel({.hero = "stamina = 999", .foe = "stamina = 999", .kind = "traits = [" + traits + "]"});
  std::string rhythm;
  for (; actions > 0; --actions) {
    const MonsterView before = stage.view().monsters.at(0);
    stage.events.clear();
    const auto blows = stage.wait().all<event::Attacked>();
    const bool heaved = !blows.empty() && blows.front().heave;
    EXPECT_EQ(before.stances.has(Stance::Heaving), heaved);
    EXPECT_EQ(before.threat.dodge == 0, heaved);
    EXPECT_EQ(stage.view().monsters.at(0).stances.has(Stance::Guarding), blows.empty());
    rhythm += blows.empty() ? 'g' : "bh"[heaved ? 1 : 0];
  }
  return rhythm;
}

TEST(Monsters, GuardAndHeaveInARhythmThatTheyShow) {
  EXPECT_EQ(rhythm_of("'guards'", 6), "bbgbbg");
  EXPECT_EQ(rhythm_of("'heaves'", 6), "bbhbbh");
  EXPECT_EQ(rhythm_of("'guards', 'heaves'", 8), "bbghbbgh");
}

TEST(Monsters, ReadyAHeaveForTheExhaustedWhichAStaggerSpoils) {
  Stage stage = duel({.hero = "fatigue = 22",
                      .power = at_spot("{ do = 'stagger' }"),
                      .kind = "traits = ['heaves']"});
  EXPECT_EQ(stage.wait().view().monsters.at(0).threat.most, 12);
  EXPECT_FALSE(stage.cast(Point{1, 0}).foe().is(Stance::Heaving));
}

TEST(Tumble, FoolsEachMonsterOnce) {
  Stage stage({.map = ".@g.", .power = at_spot("{ do = 'tumble' }")});
  EXPECT_TRUE(stage.cast(Point{2, 0}).foe().unaware());
  EXPECT_FALSE(stage.west().cast(Point{2, 0}).foe().unaware());
  EXPECT_TRUE(stage.saw(event::Happening::Unfooled));
}

TEST(Stamina, GrowsWithEachActOnceAndCatchesUpForAnOlderRun) {
  const std::string acts = R"([act.only]
last_depth = 1
[act.second]
first_depth = 2
last_depth = 2
generators = ["bsp"]
stamina = 5
[act.third]
first_depth = 3
last_depth = 4
generators = ["bsp"]
stamina = 5)";
  Stage stage({.map = "@>", .content = acts});
  EXPECT_EQ(stage.east().play(command::Descend{}).hero().stamina(), 17);
  EXPECT_EQ(stage.play(command::Ascend{}).play(command::Descend{}).hero().stamina(), 17);
  EXPECT_EQ(Stage({.map = "@>", .content = acts, .depth = 3})
                .east()
                .play(command::Descend{})
                .hero()
                .stamina(),
            22);
}

}  // namespace
}  // namespace emberdeep
