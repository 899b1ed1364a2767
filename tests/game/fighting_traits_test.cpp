#include "support/physics.hpp"
#include "support/stage.hpp"

namespace emberdeep {
namespace {

// The hero wields a sword for 6 that has the trait.
Stage wielding(const std::string& trait, Script script) {
  script.hero += "\ngear = ['sword', 'bow']";
  script.content = "[weapon.sword]\ntraits = ['" + trait + "']";
  return Stage(script);
}

TEST(Trait, FinesseTestsAgility) {
  const Script script{.map = "@.d", .hero = "st = 5\nag = 15", .rules = "stamina"};
  EXPECT_EQ(wielding("finesse", script).view().monsters.at(0).odds.miss, 100);
  const MonsterView plain = wielding("sweep", script).view().monsters.at(0);
  EXPECT_EQ(plain.odds.miss, 300);
  EXPECT_EQ(plain.shot.value_or(Odds{}).miss, 100);
}

TEST(Trait, ReachStrikesFromTwoSteps) {
  Stage stage = wielding("reach", {.map = "@.p"});
  EXPECT_EQ(stage.east().play(command::Attack{{2, 0}}).foe().hp, 88);
  EXPECT_EQ(stage.hero().at.x, 0);
  EXPECT_TRUE(says(Stage({.map = "@.p"}).refusal(command::Attack{{2, 0}}), "out of range"));
  EXPECT_EQ(Stage({.map = "@.g", .kind = "traits = ['reach']"}).wait().hero().hp, 96);
  EXPECT_EQ(Stage({.map = "@#g", .kind = "traits = ['reach']"}).wait().hero().hp, 100);
}

TEST(Trait, SweepAttacksEveryNeighbourOnce) {
  Stage stage = wielding("sweep", {.map = "p@pp"});
  stage.east();
  EXPECT_EQ(std::tuple(stage.foe(0).hp, stage.foe(1).hp, stage.foe(2).hp), std::tuple(94, 94, 100));
}

TEST(Trait, LungeAttacksAsItSteps) {
  Stage stage = wielding("lunge", {.map = "@.p"});
  EXPECT_EQ(stage.east().foe().hp, 94);
  EXPECT_EQ(stage.hero().at.x, 1);
  EXPECT_EQ(Stage({.map = "@.g", .kind = "traits = ['lunge']"}).wait().hero().hp, 96);
}

TEST(Trait, StaggerCostsTheVictimSomeOfItsBlows) {
  EXPECT_EQ(wielding("stagger", {.map = "@g"}).east(10).hero().hp, 100 - (6 * 4));
}

TEST(Trait, AmbushTriplesOnlyAgainstTheUnaware) {
  EXPECT_EQ(wielding("ambush", {.map = "@g", .mind = "asleep"}).east(2).foe().hp, 100 - 18 - 6);
}

TEST(Trait, ShieldedStopsMissilesUnlessUnaware) {
  Script script{.map = "@...g", .hero = "gear = ['bow']", .kind = "traits = ['shielded']"};
  EXPECT_EQ(Stage(script).view().monsters.at(0).shot, Odds{.miss = Odds::kWays});
  EXPECT_EQ(Stage(script).play(command::Fire{{4, 0}}).foe().hp, 100);
  script.mind = "asleep";
  EXPECT_EQ(Stage(script).play(command::Fire{{4, 0}}).foe().hp, 95);
}

TEST(Trait, PointBlankShootsANeighbour) {
  const command::Fire shot{{1, 0}};
  EXPECT_TRUE(says(wielding("sweep", {.map = "@p"}).refusal(shot), "too close"));
  EXPECT_EQ(wielding("point_blank", {.map = "@p"}).play(shot).foe().hp, 95);
}

TEST(Trait, TheSteadyAndBossesAreNeitherShovedNorStaggered) {
  for (const std::string trait : {"steady", "boss"}) {
    Stage stage({.map = "@g:",
                 .power = at_spot("{ do = 'stagger' }, { do = 'shove' }"),
                 .kind = "traits = ['" + trait + "']"});
    EXPECT_EQ(stage.cast({{1, 0}}).foe().at.x, 1);
    EXPECT_EQ(stage.hero().hp, 96);
    EXPECT_TRUE(
        catalogue_of(*stage.world.content).monsters[stage.id<MonsterKind>("foe")].immovable);
  }
}

TEST(Trait, ABossIsHinderedForHalfAsLong) {
  Stage stage({.map = "@g",
               .power = at_spot("{ do = 'status', status = 'blind', turns = 10 }"),
               .kind = "traits = ['boss']"});
  EXPECT_EQ(stage.cast({{1, 0}}).foe().statuses[status_named("blind")], 4);
}

TEST(Trait, RegeneratesUnlessBurnt) {
  Stage stage({.map = "@g",
               .power = at_spot("{ do = 'damage', dice = 10, element = 'fire' }"),
               .foe = "hp = 50\nmax_hp = 100",
               .kind = "traits = ['regenerates']"});
  EXPECT_EQ(stage.wait().foe().hp, 56);
  EXPECT_EQ(stage.cast({{1, 0}}).wait(5).foe().hp, 46);
  EXPECT_GT(stage.wait(8).foe().hp, 46);
}

TEST(Trait, FlyingCrossesWhatStopsAWalker) {
  EXPECT_EQ(Stage({.map = "@.:=^g"}).wait(4).foe().at.x, 5);
  Stage stage({.map = "@.:=^g", .kind = "traits = ['flying']"});
  EXPECT_EQ(stage.wait(4).foe().at.x, 1);
  EXPECT_EQ(stage.foe().hp, 100);
}

TEST(Trait, AquaticNeverLeavesTheWaterEvenWhenConfused) {
  for (const std::string state : {"", "statuses = { confused = 99 }"}) {
    Stage stage({.map = "@.....\n...~g.\n......",
                 .foe = "terrain = 'water'\n" + state,
                 .kind = "traits = ['aquatic']"});
    for (int i = 0; i < 30; ++i) {
      const Point at = stage.wait().foe().at;
      EXPECT_EQ(stage.world.floor.map.terrain(at), kWater);
    }
  }
}

TEST(Trait, FireproofWebWalkerAndLightFootedEachIgnoreTheirHazard) {
  for (const auto& [trait, map] :
       {std::pair("fireproof", "@=."), {"web_walker", "@%."}, {"light_footed", "@^."}}) {
    const auto unharmed = [](Stage stage) {
      stage.east(2);
      return stage.hero().hp == 100 && stage.hero().at.x == 2;
    };
    EXPECT_TRUE(unharmed(Stage({.map = map, .perks = "traits = ['" + std::string(trait) + "']"})));
    EXPECT_FALSE(unharmed(Stage({.map = map}))) << trait;
  }
}

TEST(Trait, RootedStaysPutAndFightsOnInGas) {
  EXPECT_EQ(Stage({.map = "@..g", .kind = "traits = ['rooted']"}).wait(5).foe().at.x, 3);
  Stage stage({.map = "@g.", .kind = "traits = ['rooted']"});
  stage.world.floor.map.set({1, 0}, {Terrain::Floor, Tile::kLingeringGas});
  EXPECT_EQ(stage.wait().hero().hp, 96);
}

TEST(Trait, DoorlessIsStoppedByAClosedDoorUnlessItHunts) {
  EXPECT_EQ(Stage({.map = "@.+g"}).wait().row(), "../.");
  const std::string beast = "traits = ['doorless']";
  EXPECT_EQ(Stage({.map = "@.+g", .kind = beast, .mind = "wandering"}).wait(200).row(), "..+.");
  EXPECT_EQ(Stage({.map = "@.+g", .kind = beast}).wait().row(), "....");
}

TEST(Trait, AlchemistKnowsEveryPotion) {
  EXPECT_EQ(Stage({.map = "@", .perks = "traits = ['alchemist']"}).view().discoveries.size(), 3U);
  EXPECT_EQ(Stage({.map = "@"}).view().discoveries.size(), 0U);
}

}  // namespace
}  // namespace emberdeep
