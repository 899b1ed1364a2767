#include "game/monsters/senses.hpp"
#include "support/stage.hpp"

namespace emberdeep {
namespace {

const std::string kShuttered = "lantern = 'shuttered'";

std::string being(const std::string& trait) {
  return "traits = ['" + trait + "']";
}

bool is_sensed(const Script& script) {
  const Stage stage(script);
  return senses_target(stage.world, stage.foe());
}

TEST(Monster, PathsRoundWallsHazardsAndAllies) {
  for (const std::string middle : {"#", "=", ":", "^", "%", ";", "p"}) {
    Stage stage({.map = "@." + middle + "g\n#..."});
    stage.wait(3);
    EXPECT_EQ(stage.hero().hp, 96) << middle;
    EXPECT_EQ(stage.world.floor.monsters.back().hp, 100);
  }
}

TEST(Monster, NoticesALitHeroSoonerThanADarkOne) {
  const auto notices = [](Stage& stage) { return stage.wait(5).saw(event::Happening::Notices); };
  EXPECT_GT(Stage({.map = "@...g", .mind = "asleep"}).count_seeds(50, notices), 20);
  const auto wakes = [](Stage& stage) { return stage.wait(5).foe().brain.mind != Mind::Asleep; };
  EXPECT_EQ(Stage({.map = "@...g", .hero = kShuttered, .mind = "asleep"}).count_seeds(50, wakes),
            0);
}

TEST(Monster, HearsLoudStepsFromBeyondSightUnlessOnMoss) {
  const auto wakes = [](Stage& stage) { return stage.east().foe().brain.mind != Mind::Asleep; };
  Script script{.map = "@.+g", .perks = "bonus = { noise = 6 }", .mind = "asleep"};
  EXPECT_EQ(Stage(script).count_seeds(10, wakes), 10);
  script.map = "@,+g";
  EXPECT_EQ(Stage(script).count_seeds(10, wakes), 0);
}

TEST(Monster, GoesToWhereItLastKnewTheHeroToBe) {
  Stage stage(
      {.map = "..@.....g", .power = doing("{ do = 'status', status = 'invisible', turns = 99 }")});
  stage.cast().west(2).wait(3);
  EXPECT_EQ(stage.foe().at.x, 2);
  EXPECT_EQ(stage.wait().foe().brain.mind, Mind::Wandering);
}

TEST(Monster, HurtFromAfarClosesInOrLeavesSight) {
  const command::Fire shot{{4, 0}};
  Script script{.map = "@...g", .hero = "gear = ['bow']", .mind = "asleep"};
  EXPECT_EQ(Stage(script).play(shot).foe().at.x, 3);
  script.kind = being("skirmisher");
  EXPECT_EQ(Stage(script).play(shot).foe().at.x, 3);
  script.map = "@.:.g\n####.\n####.";
  script.kind = "";
  Stage cut_off(script);
  EXPECT_TRUE(cut_off.play(shot).view().monsters.empty());
}

TEST(Monster, IsTougherDeeperDown) {
  Script script{
      .map = "@g", .content = "[dungeon]\nhp_per_depth = 10\ndamage_per_depth = 50", .depth = 3};
  Stage stage(script);
  EXPECT_EQ(stage.foe().hp, 120);
  EXPECT_EQ(stage.wait().hero().hp, 95);
}

TEST(Monster, HealsAHurtAlly) {
  Stage stage({.map = "@p..g",
               .trick = doing("{ do = 'heal', dice = 1 }", "aim = 'spot'\nuse_on = 'hurt_ally'")});
  EXPECT_EQ(stage.east().foe().hp, 99);
}

TEST(Monster, KeepsEachAbilityForItsOccasion) {
  const auto uses = [](const std::string& occasion, Script script) {
    script.trick = doing("{ do = 'heal', dice = 1 }", "aim = 'spot'\nuse_on = '" + occasion + "'");
    return !Stage(script).wait().all<event::AbilityUsed>().empty();
  };
  EXPECT_TRUE(uses("enemy", {.map = "@..g"}));
  EXPECT_FALSE(uses("enemy", {.map = "@..g", .mind = "asleep"}));
  EXPECT_TRUE(uses("ally", {.map = "@p.g"}));
  EXPECT_FALSE(uses("ally", {.map = "@..g"}));
  EXPECT_TRUE(uses("bloodied", {.map = "@..g", .foe = "hp = 4\nmax_hp = 9"}));
  EXPECT_FALSE(uses("bloodied", {.map = "@..g"}));
  EXPECT_TRUE(
      uses("always", {.map = "@..g", .hero = "statuses = { invisible = 9 }", .mind = "asleep"}));
}

TEST(Trait, ErraticSometimesWastesItsStep) {
  // Enough that no way of dealing the dice has all of them arrive.
  constexpr int kSeeds = 400;
  const auto arrives = [](Stage& stage) { return stage.wait(3).foe().at.x == 1; };
  EXPECT_EQ(Stage({.map = "@...g"}).count_seeds(kSeeds, arrives), kSeeds);
  const int arrivals =
      Stage({.map = "@...g", .kind = being("erratic")}).count_seeds(kSeeds, arrives);
  EXPECT_TRUE(arrivals > kSeeds / 4 && arrivals < kSeeds) << arrivals;
}

TEST(Trait, EyelessHearsNearAndNoFarther) {
  EXPECT_TRUE(is_sensed({.map = "@...g", .hero = kShuttered, .kind = being("eyeless")}));
  EXPECT_FALSE(is_sensed({.map = "@...g", .hero = kShuttered}));
  EXPECT_FALSE(is_sensed({.map = "@....g", .kind = being("eyeless")}));
}

TEST(Trait, TrackerKeepsTheTrailThroughWalls) {
  EXPECT_TRUE(is_sensed({.map = "@.#.g", .kind = being("tracker")}));
  EXPECT_FALSE(is_sensed({.map = "@.#.g", .kind = being("tracker"), .mind = "wandering"}));
  EXPECT_FALSE(is_sensed({.map = "@.#.g"}));
}

TEST(Trait, DrawnToLightLosesAShutteredHero) {
  EXPECT_EQ(Stage({.map = "@g", .kind = being("drawn_to_light")}).wait().hero().hp, 96);
  EXPECT_EQ(
      Stage({.map = "@g", .hero = kShuttered, .kind = being("drawn_to_light")}).wait().hero().hp,
      100);
}

TEST(Trait, ShunsLightKeepsOffUntilProvoked) {
  Stage stage({.map = "@......g", .hero = "gear = ['bow']", .kind = being("shuns_light")});
  EXPECT_EQ(stage.wait(9).foe().at.x, 5);
  EXPECT_EQ(stage.play(command::Fire{{5, 0}}).foe().at.x, 4);
}

TEST(Trait, LurkerHidesUntilItCanStrike) {
  Stage stage({.map = "@..g", .kind = being("lurker"), .mind = "wandering"});
  EXPECT_TRUE(stage.wait(9).east().view().monsters.empty());
  EXPECT_EQ(stage.east().hero().hp, 96);
  EXPECT_TRUE(stage.saw(event::Happening::Unmasked));
}

TEST(Trait, UnseenShowsOnlyWhenItStrikesOrIsStruck) {
  Stage stage({.map = "@.g", .kind = being("unseen")});
  EXPECT_TRUE(stage.wait().view().monsters.empty());
  EXPECT_EQ(stage.wait().view().monsters.size(), 1U);
  Stage struck({.map = "@g", .kind = being("unseen") + "\ndamage = 0"});
  EXPECT_EQ(struck.east().view().monsters.size(), 1U);
  EXPECT_TRUE(struck.wait().view().monsters.empty());
}

TEST(Trait, FrozenByGazeMovesOnlyUnwatched) {
  Stage stage({.map = "@..g", .kind = being("frozen_by_gaze")});
  EXPECT_EQ(stage.wait(5).foe().at.x, 3);
  EXPECT_EQ(stage.play(command::TendLantern{}).wait().foe().at.x, 2);
}

TEST(Trait, PackSurroundsButWillNotFileIntoACorridor) {
  Stage open({.map = "......g\n.@....g\n......g", .kind = being("pack")});
  open.wait(7);
  for (int i = 0; i < 3; ++i) EXPECT_EQ(distance(open.foe(i).at, open.hero().at), 1);
  Script script{.map = "###..g\n@.....\n###..g", .kind = being("pack")};
  EXPECT_EQ(Stage(script).wait(12).hero().hp, 100);
  script.kind = "";
  EXPECT_LT(Stage(script).wait(12).hero().hp, 100);
}

TEST(Trait, PackCallsItsFellows) {
  const Stage stage({.map = "@.g#g", .kind = being("pack"), .mind = "asleep"});
  const auto hunts = [](const Creature& monster) { return monster.brain.mind == Mind::Hunting; };
  EXPECT_EQ(stage.count_seeds(10,
                              [&](Stage& run) {
                                for (int i = 0; i < 90 && !hunts(run.foe(0)); ++i) run.wait();
                                return hunts(run.foe(1));
                              }),
            10);
}

TEST(Trait, SkirmisherKeepsItsDistance) {
  EXPECT_EQ(Stage({.map = "@......g", .kind = being("skirmisher")}).wait(9).foe().at.x, 4);
  EXPECT_GE(Stage({.map = "@g......", .kind = being("skirmisher")}).wait(24).foe().at.x, 3);
}

TEST(Trait, CowardFleesBelowHalfHealth) {
  Stage stage({.map = "@g......", .foe = "hp = 6", .kind = being("coward")});
  EXPECT_EQ(stage.east().foe().brain.mind, Mind::Hunting);
  EXPECT_EQ(stage.east().foe().brain.mind, Mind::Fleeing);
  EXPECT_GT(stage.wait(5).foe().at.x, 1);
}

TEST(Trait, HitAndRunStepsBackAfterItsBlow) {
  Stage stage({.map = "@g..", .kind = being("hit_and_run")});
  EXPECT_EQ(stage.wait(2).foe().at.x, 2);
  EXPECT_EQ(stage.hero().hp, 96);
}

TEST(Trait, SentinelGoesBackToItsPost) {
  Stage stage({.map = ".@....g",
               .power = doing("{ do = 'status', status = 'invisible', turns = 99 }"),
               .kind = being("sentinel")});
  EXPECT_LT(stage.cast().west().wait().foe().at.x, 5);
  EXPECT_EQ(stage.wait(20).foe().at.x, 6);
}

TEST(Sentinel, HealsAtItsPostOnceItHasLostTheHero) {
  Stage stage({.map = "@#g",
               .foe = "hp = 10\nmax_hp = 50",
               .kind = "traits = ['sentinel']",
               .mind = "wandering"});
  EXPECT_EQ(stage.wait(5).foe().hp, 15);
}

}  // namespace
}  // namespace emberdeep
