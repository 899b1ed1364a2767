#include <set>

#include "support/physics.hpp"
#include "support/stage.hpp"

namespace emberdeep {
namespace {

// The stage, with dice whose next d20 falls so.
Stage rolling(const Stage& stage, int face, int skip = 0) {
  Stage loaded = stage;
  const auto next_face = [](Rng dice) { return dice.between(1, 20); };
  while (next_face(loaded.world.rng) != face || skip-- > 0) loaded.world.rng.next();
  return loaded;
}

// The hero swings for 6 at a foe too slow to answer.
Stage swing(const std::string& hero, const std::string& foe, const std::string& mind = "hunting") {
  return Stage({.map = "@g",
                .hero = "gear = ['sword']\n" + hero,
                .foe = foe,
                .kind = "bonus = { speed = -75, armour = 2 }",
                .mind = mind,
                .rules = "stamina"});
}

Outcome first_outcome(const Stage& stage) {
  return stage.all<event::Attacked>().at(0).outcome;
}

TEST(Stamina, ANaturalOneAlwaysHitsAndCostsNothing) {
  const Stage stage = swing("st = 3\nstamina = 5\nfatigue = 14", "ag = 18");
  for (int skip = 0; skip < 30; ++skip) {
    const Stage after = rolling(stage, 1, skip).east();
    EXPECT_EQ(after.foe().hp, 96);
    EXPECT_EQ(after.hero().fatigue, 14);
  }
}

TEST(Stamina, ANaturalTwentyAlwaysMissesAndCostsThree) {
  const Stage after = rolling(swing("st = 18", "ag = 3"), 20).east();
  EXPECT_EQ(first_outcome(after), Outcome::Miss);
  EXPECT_EQ(after.hero().fatigue, 3);
}

TEST(Stamina, ATestAddsExhaustionAndAnyOtherSwingCostsOne) {
  const Stage stage = swing("st = 12\nstamina = 5\nfatigue = 8", "");
  for (int face = 2; face < 20; ++face) {
    const Stage after = rolling(stage, face).east();
    EXPECT_EQ(first_outcome(after) == Outcome::Miss, face + 3 > 12) << face;
    EXPECT_EQ(after.hero().fatigue, 9);
  }
}

TEST(Stamina, ADodgeCostsTheWholeDamageAsFatigueAndAHitItsRestAsHealth) {
  const Stage stage = swing("", "ag = 10");
  std::set<std::tuple<Outcome, int, int>> seen;
  for (int skip = 0; skip < 40; ++skip) {
    const Stage after = rolling(stage, 2, skip).east();
    seen.emplace(first_outcome(after), after.foe().hp, after.foe().fatigue);
  }
  EXPECT_EQ(seen, (decltype(seen){{Outcome::Dodge, 100, 6}, {Outcome::Hit, 96, 0}}));
}

TEST(Stamina, ArmourNeverStopsTheLastPoint) {
  const Stage stage({.map = "@g", .kind = "bonus = { armour = 50 }", .rules = "stamina"});
  EXPECT_EQ(rolling(stage, 1).east().foe().hp, 99);
}

TEST(Stamina, FatigueStopsAtTenOverStamina) {
  EXPECT_EQ(rolling(swing("stamina = 5\nfatigue = 14", ""), 20).east().hero().fatigue, 15);
}

TEST(Stamina, TheAsleepAndTheUnawareAreHitWithNoTest) {
  for (const std::string mind : {"asleep", "wandering"}) {
    const Stage stage = swing("st = 3", "ag = 18", mind);
    EXPECT_EQ(stage.view().monsters.at(0).odds, (Odds{0, 0, 400, 4, 4}));
    for (int face = 1; face <= 20; ++face) {
      const Stage after = rolling(stage, face).east();
      EXPECT_EQ(std::pair(after.foe().hp, after.hero().fatigue), std::pair(96, 1));
    }
  }
}

TEST(Stamina, WaitingRecoversHalfTheBetterOfHardinessAndWillpower) {
  for (const std::string stats : {"hd = 13\nwl = 4", "hd = 4\nwl = 13"}) {
    const std::string tired = stats + "\nstamina = 5\nfatigue = 14";
    Stage stage({.map = "@g", .hero = tired, .foe = tired, .rules = "stamina"});
    EXPECT_EQ(stage.wait().hero().fatigue, 8);
    EXPECT_EQ(stage.foe().fatigue, 8);
    EXPECT_TRUE(stage.saw(event::Happening::Pants));
  }
}

TEST(Stamina, AWandererThatStandsStillRecoversAsTheHeroWould) {
  Stage stage({.map = "@#g", .foe = "hd = 8\nfatigue = 9", .mind = "wandering"});
  EXPECT_EQ(stage.wait().foe().fatigue, 5);
}

TEST(Stamina, WalkingRecoversOneButOnlyWhileNothingHunts) {
  EXPECT_EQ(Stage({.map = "@..", .hero = "fatigue = 5"}).east(2).hero().fatigue, 3);
  EXPECT_EQ(Stage({.map = "@.....g", .hero = "fatigue = 5"}).east(2).hero().fatigue, 5);
  EXPECT_EQ(Stage({.map = "@..#g", .hero = "fatigue = 5", .mind = "asleep"}).east().hero().fatigue,
            4);
}

TEST(Stamina, AHunterLongLeftBehindDoesNotCountEvenIfItNeverActs) {
  Stage stage({.map = "@.#g", .rules = "brawl"});
  stage.wait(30).world.hero.fatigue = 5;
  EXPECT_EQ(stage.east().hero().fatigue, 4);
}

TEST(Stamina, HealthGrowsWithHardinessAndStaminaWithWillpowerToo) {
  const Creature usual = Stage({.map = "@"}).hero();
  const Creature hardy = Stage({.map = "@", .hero = "hd = 14"}).hero();
  EXPECT_GT(hardy.max_hp, usual.max_hp);
  EXPECT_GT(hardy.stamina(), usual.stamina());
  EXPECT_GT(Stage({.map = "@", .hero = "wl = 14"}).hero().stamina(), usual.stamina());
}

TEST(Stamina, AShotThatAShieldStopsStillCostsBreath) {
  const Stage stage({.map = "@..g",
                     .hero = "gear = ['bow']",
                     .kind = "traits = ['shielded']",
                     .rules = "stamina"});
  EXPECT_EQ(rolling(stage, 5).play(command::Fire{{3, 0}}).hero().fatigue, 1);
}

TEST(Stamina, AResistTestUsesTheStatAndExhaustion) {
  const std::string venom = "{ do = 'status', status = 'poisoned', turns = 5, resist = 'hd' }";
  const std::string weary = "hd = 12\nstamina = 5\nfatigue = 7";
  const Stage on_self({.map = "@", .hero = weary, .power = doing(venom), .rules = "stamina"});
  const Stage on_foe({.map = "@.g", .power = at_spot(venom), .foe = weary, .rules = "stamina"});
  for (int face = 1; face <= 20; ++face) {
    EXPECT_EQ(rolling(on_self, face).cast().hero().has(status_named("poisoned")), face > 10)
        << face;
    EXPECT_EQ(rolling(on_foe, face).cast({{2, 0}}).foe().has(status_named("poisoned")), face > 10)
        << face;
  }
}

}  // namespace
}  // namespace emberdeep
