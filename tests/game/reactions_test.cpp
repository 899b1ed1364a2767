#include "support/stage.hpp"

namespace emberdeep {
namespace {

std::string on(const std::string& trigger, const std::string& effects) {
  return "on = [{ when = '" + trigger + "', effects = [" + effects + "] }]";
}

// A hero who gains a point of willpower each time that the trigger fires.
Stage counting(const std::string& trigger, Script script) {
  script.perks = on(trigger, "{ do = 'raise', stat = 'wl', who = 'self' }");
  return Stage(script);
}

int firings(const Stage& stage) {
  return stage.hero().stats[Stat::Wl] - 10;
}

TEST(Trigger, HitShotSneakAndKillFollowTheHerosBlows) {
  const auto fired = [](const std::string& trigger) {
    Stage stage = counting(
        trigger, {.map = "@..g", .hero = "gear = ['bow']", .foe = "hp = 11", .mind = "asleep"});
    return firings(stage.play(command::Fire{{3, 0}}).wait().east(3));
  };
  EXPECT_EQ(fired("shot"), 1);
  EXPECT_EQ(fired("sneak"), 1);
  EXPECT_EQ(fired("hit"), 3);
  EXPECT_EQ(fired("kill"), 1);
}

TEST(Trigger, StruckHurtAndBloodiedFollowWounds) {
  const auto fired = [](const std::string& trigger) {
    return firings(counting(trigger, {.map = "@^.g", .hero = "hp = 24"}).east().wait(3));
  };
  EXPECT_EQ(fired("struck"), 3);
  EXPECT_EQ(fired("hurt"), 4);
  EXPECT_EQ(fired("bloodied"), 1);
  EXPECT_EQ(firings(counting("hurt", {.map = "@", .hero = "statuses = { poisoned = 3 }"}).wait(3)),
            0);
}

TEST(Trigger, DodgeFiresOnceForEachDodge) {
  const Stage stage =
      counting("dodge", {.map = "@g", .hero = "ag = 18", .foe = "st = 18", .rules = "stamina"});
  int dodges = 0;
  EXPECT_EQ(stage.count_seeds(10,
                              [&](Stage& run) {
                                const auto count =
                                    std::ranges::count(run.wait(3).all<event::Attacked>(),
                                                       Outcome::Dodge, &event::Attacked::outcome);
                                dodges += firings(run);
                                return firings(run) == count;
                              }),
            10);
  EXPECT_GT(dodges, 0);
}

TEST(Trigger, WaitDrinkAndDescendFollowTheirCommands) {
  EXPECT_EQ(firings(counting("wait", {.map = "@."}).wait(2).east()), 2);
  Stage drinker = counting("drink", {.map = "@", .hero = "gear = ['healing', 'identify']"});
  EXPECT_EQ(firings(drinker.play(command::Use{0}).play(command::Use{1})), 1);
  Stage diver = counting("descend", {.map = "@>"});
  diver.east().play(command::Descend{}).play(command::Ascend{}).play(command::Descend{});
  EXPECT_EQ(firings(diver), 1);
}

TEST(Trigger, StepFallsOnTheCellLeftBehind) {
  EXPECT_EQ(Stage({.map = "@..", .perks = on("step", "{ do = 'spread', terrain = 'moss' }")})
                .east(2)
                .row(),
            ",,.");
}

TEST(Trigger, DeathsSetEachOtherOff) {
  Stage stage(
      {.map = "@ggg",
       .foe = "hp = 1",
       .kind = "on = [{ when = 'death', radius = 1, effects = [{ do = 'damage', dice = 9 }] }]"});
  EXPECT_EQ(stage.east().foes(), 0);
  EXPECT_EQ(stage.hero().hp, 91);
}

TEST(Trigger, AChangeOfShapeTakesThePlaceOfDeath) {
  Stage stage({.map = "@g",
               .foe = "hp = 1",
               .kind = on("death", "{ do = 'become', monster = 'post', who = 'self' }")});
  EXPECT_EQ(stage.east().foe().hp, 100);
  EXPECT_EQ(stage.view().kills, 0);
}

TEST(Trigger, NoReactionSetsOffAnother) {
  const std::string thorns = on("hurt", "{ do = 'damage', dice = 1 }");
  Stage stage({.map = "@g", .perks = thorns, .kind = "damage = 0\n" + thorns});
  stage.east();
  EXPECT_EQ(std::pair(stage.hero().hp, stage.foe().hp), std::pair(99, 98));
}

// A foe that marks the hero's cell, and strikes it for 30 a turn later.
Script smasher(Script script) {
  script.kind = "traits = ['rooted']";
  script.trick = doing("{ do = 'damage', dice = 30 }", "aim = 'spot'\nwindup = 1\ncooldown = 50");
  return script;
}

TEST(MarkedAttack, ShowsItsCellsAndLandsThereATurnLater) {
  Stage stage(smasher({.map = ".@..g"}));
  EXPECT_EQ(stage.wait().view().windups, (std::vector<WindupCell>{{{1, 0}, 1}}));
  EXPECT_TRUE(stage.view().monsters.at(0).winding_up);
  EXPECT_EQ(Stage(stage).west().hero().hp, 100);
  EXPECT_EQ(stage.wait().hero().hp, 70);
  EXPECT_TRUE(stage.view().windups.empty());
}

TEST(MarkedAttack, LeavesEvenASlowedHeroAMove) {
  Stage stage(smasher({.map = ".@..g", .hero = "statuses = { slowed = 99 }"}));
  EXPECT_EQ(stage.wait().view().windups.size(), 1U);
  EXPECT_EQ(stage.west().hero().hp, 100);
}

TEST(MarkedAttack, IsSpoiltByAStaggerOrADeath) {
  for (const std::string verb : {"stagger", "perish", "sleep"}) {
    Stage stage(smasher({.map = "@..g", .power = at_spot("{ do = '" + verb + "' }")}));
    EXPECT_EQ(stage.wait().cast({{3, 0}}).wait().hero().hp, 100) << verb;
  }
}

}  // namespace
}  // namespace emberdeep
