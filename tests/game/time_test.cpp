#include "spatial/sight.hpp"
#include "support/stage.hpp"

namespace emberdeep {
namespace {

int blows_taken(Stage stage, int waits) {
  return (100 - stage.wait(waits).hero().hp) / 4;
}

TEST(Energy, SpeedSetsHowOftenAMonsterActs) {
  for (const auto& [bonus, blows] : {std::pair(0, 8), {50, 12}, {100, 16}, {-50, 4}, {-100, 2}}) {
    const std::string kind = "bonus = { speed = " + std::to_string(bonus) + " }";
    EXPECT_EQ(blows_taken(Stage({.map = "@g", .kind = kind}), 8), blows) << bonus;
  }
}

TEST(Energy, HasteAndSlownessWorkForBothSides) {
  EXPECT_EQ(blows_taken(Stage({.map = "@g", .foe = "statuses = { hasted = 99 }"}), 8), 16);
  EXPECT_EQ(blows_taken(Stage({.map = "@g", .foe = "statuses = { slowed = 99 }"}), 8), 4);
  EXPECT_EQ(blows_taken(Stage({.map = "@g", .hero = "statuses = { hasted = 99 }"}), 8), 4);
  EXPECT_EQ(blows_taken(Stage({.map = "@g", .hero = "statuses = { slowed = 99 }"}), 8), 16);
}

TEST(Commands, MoveEightWaysAndOpenAndCloseDoors) {
  for (const Direction way : kAll<Direction>) {
    EXPECT_EQ(Stage({.map = "...\n.@.\n..."}).play(command::Move{way}).hero().at,
              (Point{1, 1} + offset(way)));
  }
  Stage stage({.map = "@+."});
  EXPECT_EQ(stage.east().row(), "./.");
  EXPECT_EQ(stage.hero().at.x, 0);
  EXPECT_EQ(stage.play(command::Close{}).row(), ".+.");
  EXPECT_EQ(stage.world.turn, 2);
}

TEST(Commands, ARefusalSaysWhyAndTakesNoTime) {
  Stage stage({.map = "#@........#.", .hero = "gear = ['healing']"});
  EXPECT_TRUE(says(stage.refusal(command::Move{Direction::W}), "wall"));
  EXPECT_TRUE(says(stage.refusal(command::Descend{}), "no stairs down"));
  EXPECT_TRUE(says(stage.refusal(command::Ascend{}), "no stairs up"));
  EXPECT_TRUE(says(stage.refusal(command::PickUp{}), "nothing here"));
  EXPECT_TRUE(says(stage.refusal(command::Close{}), "no open door"));
  EXPECT_TRUE(says(stage.refusal(command::Choose{0}), "nothing to choose"));
  EXPECT_TRUE(says(stage.refusal(command::Use{7}), "no item 7"));
  EXPECT_TRUE(says(stage.refusal(command::Equip{{0}}), "cannot be worn"));
  EXPECT_TRUE(says(stage.refusal(command::Fire{{4, 0}}), "no bow"));
  EXPECT_TRUE(says(stage.refusal(command::Attack{{2, 0}}), "nothing there"));
  EXPECT_TRUE(says(stage.refusal(command::Throw{0, {11, 0}}), "what you can see"));
  EXPECT_TRUE(says(stage.refusal(command::Throw{0, {-1, 99}}), "off the map"));
}

TEST(Commands, AnAbilityCostsFatigueAndCoolsDown) {
  Stage stage({.map = "@", .power = doing("{ do = 'map' }", "fatigue = 20\ncooldown = 2")});
  EXPECT_EQ(stage.cast().hero().fatigue, 20);
  EXPECT_TRUE(says(stage.refusal(stage.power()), "ready in 1 turn"));
  EXPECT_TRUE(says(stage.wait().refusal(stage.power()), "exhausted"));
  EXPECT_EQ(stage.wait().cast().hero().fatigue, 22);
}

TEST(RuleSets, ClassicMonstersSenseTheHeroThroughWalls) {
  const auto hunts = [](Stage& stage) { return stage.wait(6).foe().brain.mind == Mind::Hunting; };
  Script script{.map = "@#g", .mind = "wandering", .rules = "classic"};
  EXPECT_GE(Stage(script).count_seeds(20, hunts), 19);
  script.hero = "statuses = { invisible = 99 }";
  EXPECT_EQ(Stage(script).count_seeds(20, hunts), 0);
  EXPECT_EQ(Stage({.map = "@#g", .mind = "wandering"}).count_seeds(20, hunts), 0);
}

TEST(RuleSets, FatigueOnlyPaysForAbilitiesWhereEveryBlowHits) {
  for (const std::string rules : {"classic", "brawl"}) {
    Stage stage({.map = "@g", .hero = "fatigue = 20", .foe = "fatigue = 18", .rules = rules});
    EXPECT_LT(stage.east().foe().hp, 100);
    EXPECT_EQ(std::pair(stage.hero().fatigue, stage.foe().fatigue), std::pair(20, 18));
  }
}

TEST(RuleSets, InABrawlASurvivorStrikesBackAtOnce) {
  Stage stage({.map = "@g", .rules = "brawl"});
  EXPECT_EQ(stage.east().all<event::Attacked>().size(), 4U);
  EXPECT_EQ(std::pair(stage.hero().hp, stage.foe().hp), std::pair(92, 96));
  EXPECT_EQ(Stage({.map = "@g", .foe = "hp = 1", .rules = "brawl"}).east().hero().hp, 100);
  Stage afraid({.map = "@g", .hero = "statuses = { afraid = 9 }", .rules = "brawl"});
  EXPECT_EQ(afraid.wait().foe().hp, 100);
}

TEST(RuleSets, InABrawlMonstersActOnlyInLineOfSightLitOrNot) {
  EXPECT_EQ(Stage({.map = "@+..g", .rules = "brawl"}).wait(2).foe().at.x, 4);
  Stage dark({.map = "@.....g", .hero = "lantern = 'shuttered'", .rules = "brawl"});
  EXPECT_EQ(dark.wait(2).foe().at.x, 4);
}

TEST(RuleSets, InABrawlEachNewFloorAddsToAttack) {
  const auto harm_at = [](int depth) {
    return Stage({.map = "@d", .rules = "brawl", .depth = depth}).view().monsters.at(0).odds.most;
  };
  EXPECT_EQ(harm_at(3), harm_at(1) + 2);
}

TEST(RuleSets, PickTheirOwnKindOfSight) {
  Rng rng(1);
  int disagreements = 0;
  for (int trial = 0; trial < 30; ++trial) {
    std::string map = "@";
    for (int cell = 1; cell < 9 * 9; ++cell)
      map += std::string(cell % 9 == 0 ? "\n" : "") + (rng.percent(10) ? '#' : '.');
    const View by_rays = Stage({.map = map, .rules = "classic"}).view();
    const Stage by_shadows({.map = map, .rules = "stamina"});
    const BitGrid& clear = by_shadows.world.floor.map.layer(Layer::Clear);
    EXPECT_EQ(by_rays.visible, cast_rays(clear, {}, kMaxRadius));
    EXPECT_EQ(by_shadows.view().visible, shadowcast(clear, {}, kMaxRadius));
    disagreements += by_rays.visible == by_shadows.view().visible ? 0 : 1;
  }
  EXPECT_GT(disagreements, 0);
}

}  // namespace
}  // namespace emberdeep
