#include "support/physics.hpp"
#include "support/stage.hpp"

namespace emberdeep {
namespace {

std::string lasting(std::string_view status, int turns) {
  return "statuses = { " + std::string(status) + " = " + std::to_string(turns) + " }";
}

TEST(Status, EachLastsItsTurnsForHeroAndMonsterAlike) {
  for (const StatusKind status : real_world()->statuses.kinds()) {
    const std::string state = lasting(real_world()->statuses[status].id, 4);
    Stage stage({.map = "@#g", .hero = state, .foe = state});
    while (stage.world.turn < 6) {
      const int left = std::max(0, 4 - stage.world.turn);
      EXPECT_EQ(stage.view().hero.statuses[status], left) << real_world()->statuses[status].id;
      EXPECT_EQ(stage.foe().statuses[status], left) << real_world()->statuses[status].id;
      stage.wait();
    }
  }
}

TEST(Status, EachCanBeResistedOrShruggedOff) {
  for (const StatusKind status : real_world()->statuses.kinds()) {
    const std::string name(real_world()->statuses[status].id);
    const std::string curse =
        doing("{ do = 'status', status = '" + name + "', turns = 9, resist = 'wl' }",
              "aim = 'spot'\nradius = 2");
    Script script{.map = "@.g", .hero = "wl = 15", .power = curse, .foe = "wl = 5"};
    int heroes = 0;
    const auto takes = [&](Stage& run) {
      heroes += run.cast({{1, 0}}).hero().has(status) ? 1 : 0;
      return run.foe().has(status);
    };
    EXPECT_NEAR(Stage(script).count_seeds(100, takes), 75, 20) << name;
    EXPECT_NEAR(std::exchange(heroes, 0), 25, 20) << name;
    script.perks = script.kind = "immune = ['" + name + "']";
    EXPECT_EQ(Stage(script).count_seeds(10, takes), 0) << name;
    EXPECT_EQ(heroes, 0) << name;
  }
}

TEST(Status, PoisonFireAndRegenerationTickAlikeForBoth) {
  for (const auto& [status, change] :
       {std::pair("poisoned", -3), {"burning", -4}, {"regenerating", 6}}) {
    const std::string state = "hp = 50\nmax_hp = 100\n" + lasting(status, 3);
    Stage stage({.map = "@#g", .hero = state, .foe = state});
    EXPECT_EQ(stage.wait(5).hero().hp, 50 + (3 * change)) << status;
    EXPECT_EQ(stage.foe().hp, 50 + (3 * change)) << status;
  }
}

// The small world has rates of its own, so this is what checks the game's.
TEST(Status, TheGamesOwnHurtAndHealByTheirTables) {
  const auto health_after = [](std::string_view status) {
    World world = drawn_world(
        real_world(), "map = '@'\n[hero]\nhp = 50\nmax_hp = 100\noil = 0\n" + lasting(status, 3));
    or_throw(step(world, command::Wait{}));
    return world.hero.hp;
  };
  for (const std::string_view status : {"poisoned", "burning"}) {
    const int damage = real_world()->statuses[status_named(status)].damage.of(100);
    EXPECT_GT(damage, 0) << status;
    EXPECT_EQ(health_after(status), 50 - damage) << status;
  }
  const int healing = real_world()->statuses[status_named("regenerating")].heal.of(100);
  EXPECT_GT(healing, 0);
  EXPECT_EQ(health_after("regenerating"), 50 + healing);
}

TEST(Status, PoisonCanKillAndIsNamed) {
  const View view = Stage({.map = "@", .hero = "hp = 1\n" + lasting("poisoned", 3)}).wait().view();
  EXPECT_EQ(view.state, RunState::Dead);
  EXPECT_EQ(view.killer.value_or(Cause{}).id, "poison");
}

TEST(Status, ConfusionSendsHalfOfAllStepsAtRandom) {
  const std::string state = lasting("confused", 9);
  const Stage hero({.map = "...\n.@.\n...", .hero = state});
  EXPECT_NEAR(hero.count_seeds(320, [](Stage& run) { return run.east().hero().at == Point{2, 1}; }),
              180, 40);
  const Stage foe({.map = "...\n@g.\n...", .foe = state});
  EXPECT_NEAR(foe.count_seeds(320, [](Stage& run) { return run.wait().hero().hp < 100; }), 180, 40);
}

TEST(Status, TheAfraidCannotStrike) {
  const std::string state = lasting("afraid", 9);
  EXPECT_TRUE(
      says(Stage({.map = "@p", .hero = state}).refusal(command::Move{Direction::E}), "afraid"));
  Stage stage({.map = "@g.....", .foe = state});
  EXPECT_EQ(stage.wait(6).hero().hp, 100);
  EXPECT_GT(stage.foe().at.x, 1);
}

TEST(Status, FearIsNoWayToFindTheUnseenForFree) {
  Stage stage({.map = "@g", .hero = lasting("afraid", 9), .kind = "traits = ['unseen']"});
  EXPECT_EQ(stage.east().world.turn, 1);
  EXPECT_EQ(stage.foe().hp, 100);
}

TEST(Status, TheStuckFightButDoNotStep) {
  const std::string state = lasting("stuck", 9);
  Stage stage({.map = ".@g", .hero = state, .foe = state});
  stage.west().east();
  EXPECT_EQ(std::tuple(stage.hero().at.x, stage.hero().hp, stage.foe().hp), std::tuple(1, 92, 98));
  EXPECT_EQ(Stage({.map = "@.g", .foe = state}).wait(3).foe().at.x, 2);
}

TEST(Status, LevitationCrossesAnythingUntilItEnds) {
  Stage stage({.map = "@~=^:", .hero = lasting("levitating", 6)});
  EXPECT_EQ(stage.east(4).hero().hp, 100);
  EXPECT_EQ(stage.world.inventory.lantern, Lantern::Open);
  EXPECT_EQ(stage.wait(2).view().depth, 2);
  Stage foe({.map = "@#g", .foe = "terrain = 'chasm'\n" + lasting("levitating", 2)});
  EXPECT_EQ(foe.wait().foes(), 1);
  EXPECT_EQ(foe.wait().foes(), 0);
}

TEST(Status, TheInvisibleAreFoundOnlyWhenTheyAttack) {
  const std::string state = lasting("invisible", 9);
  Stage hero({.map = "@g", .hero = state});
  EXPECT_EQ(hero.wait().hero().hp, 100);
  EXPECT_EQ(hero.east().hero().hp, 96);
  EXPECT_EQ(hero.wait().hero().hp, 96);
  Stage foe({.map = "@.g", .foe = state});
  EXPECT_TRUE(foe.wait().view().monsters.empty());
  EXPECT_EQ(foe.wait().view().monsters.size(), 1U);
}

TEST(Status, TheBlindSeeOnlyWhatIsAdjacent) {
  const std::string state = lasting("blind", 9);
  Stage hero({.map = "@..p", .hero = state + "\ngear = ['identify']"});
  EXPECT_EQ(hero.view().visible.points().size(), 2U);
  EXPECT_TRUE(says(hero.refusal(command::Use{0}), "blind"));
  Script archer{.map = "@....g", .trick = at_spot("{ do = 'damage', dice = 5 }")};
  EXPECT_EQ(Stage(archer).wait().hero().hp, 95);
  archer.foe = state;
  EXPECT_EQ(Stage(archer).wait().hero().hp, 100);
}

}  // namespace
}  // namespace emberdeep
