#include <gmock/gmock.h>

#include "game/dungeon/score.hpp"
#include "game/dungeon/stairs.hpp"
#include "game/light/sight.hpp"
#include "game/queries/answers.hpp"
#include "spatial/distance_map.hpp"
#include "support/stage.hpp"

namespace emberdeep {
namespace {

constexpr const char* kEndings = R"(
[dungeon]
turns_to_heal = 100
ending = "walked"
thrown_ending = "threw"
[ending]
walked = { deed = "walked", text = "Out." }
threw = { deed = "threw", text = "Gone.", score = -100 }
gave = { deed = "gave", text = "Given.", score = 300, site = "altar" }
[terrain.altar]
qualities = ["clear"]
use = { verb = "feed", oil = 50 }
)";

// The Ember lies east of the hero, who has just taken it.
Stage bearing(const std::string& map, const std::string& hero = "") {
  Stage stage({.map = map, .hero = hero, .content = kEndings});
  stage.east().play(command::PickUp{});
  return stage;
}

std::string ending_of(const Stage& stage) {
  EXPECT_EQ(stage.world.state, RunState::Won);
  return stage.world.content->endings[stage.world.ending.value()].id;
}

TEST(Ember, MaddensEnemiesOnlyWhileItIsHeld) {
  Stage stage(
      {.map = "@*|#p", .content = "[dungeon]\nember_status = 'mad'\n[status.mad]\nspeed = 150"});
  const int calm = stage.foe().speed();
  EXPECT_GT(stage.east().play(command::PickUp{}).wait(5).foe().speed(), calm);
  EXPECT_EQ(stage.play(command::SetDown{}).wait(3).foe().speed(), calm);
}

TEST(Ember, HealsForNothingAndCannotBeTurnedDownOrPutOut) {
  Stage stage = bearing("@*~|", "oil = 0\nhp = 50\nmax_hp = 100\nlantern = 'shuttered'");
  EXPECT_TRUE(says(stage.refusal(command::SetFlame{Flame::Low}), "cannot be turned"));
  EXPECT_TRUE(says(stage.refusal(command::TendLantern{}), "cannot be turned"));
  stage.east().wait(8);
  EXPECT_EQ(stage.view().hero.lantern, Lantern::Open);
  EXPECT_EQ(stage.hero().hp, 60);
}

TEST(Ember, AddsFatigueEveryThirdTurnInTheHandAndNeverPastStamina) {
  Stage stage = bearing("@*|", "stamina = 3\ngear = ['sword']");
  const auto idle = [&](int turns) {
    for (; turns > 0; turns -= 2) stage.play(command::Unequip{{0}}).play(command::Equip{{0}});
  };
  idle(6);
  EXPECT_EQ(stage.hero().fatigue, 2);
  idle(12);
  EXPECT_EQ(stage.hero().fatigue, 3);
  stage.play(command::SetDown{}).wait();
  idle(6);
  EXPECT_EQ(stage.hero().fatigue, 0);
}

TEST(Ember, OnTheGroundDrawsHuntersOffEveryTime) {
  const auto is_drawn_off_twice = [](Stage& stage) {
    stage.east().play(command::PickUp{});
    for (int again = 0; again < 2; ++again) {
      stage.play(command::ThrowEmber{{2, 0}});
      EXPECT_TRUE(stage.foe().unaware());
      stage.wait(3);
      EXPECT_LE(distance(stage.foe().at, Point{2, 0}), 1);
      stage.world.inventory.lantern_at.reset();
      // Only whether it notices the hero again is a matter of dice.
      if (stage.wait(2).foe().unaware()) return false;
    }
    return true;
  };
  const Stage stage({.map = "|.........\n.......@*.\n..........\ng.........", .content = kEndings});
  EXPECT_GT(stage.count_seeds(40, is_drawn_off_twice), 30);
}

TEST(Ember, FallsShortOfWhatWouldSwallowItAndOfWalls) {
  EXPECT_EQ(bearing("|@*..=").play(command::ThrowEmber{{5, 0}}).world.inventory.lantern_at,
            (Point{4, 0}));
  EXPECT_EQ(bearing("|@*.#").play(command::ThrowEmber{{4, 0}}).world.inventory.lantern_at,
            (Point{3, 0}));
  EXPECT_TRUE(says(Stage({.map = "@."}).refusal(command::ThrowEmber{{1, 0}}), "Only the Ember"));
}

TEST(Ember, IsNeededToLeave) {
  Stage stage = bearing("@*|");
  stage.play(command::SetDown{}).east();
  EXPECT_EQ(stage.world.state, RunState::Playing);
  EXPECT_TRUE(says(stage.refusal(command::Ascend{}), "Fetch it"));
  stage.west().play(command::PickUp{}).east();
  EXPECT_EQ(ending_of(stage), "walked");
}

TEST(Endings, FollowFromWhatIsDoneWithItAndAreScored) {
  Stage thrown = bearing("@*..|");
  EXPECT_TRUE(std::ranges::any_of(legal_commands(thrown.world), [](const Command& command) {
    return std::holds_alternative<command::ThrowEmber>(command);
  }));
  thrown.play(command::ThrowEmber{{4, 0}});
  EXPECT_EQ(ending_of(thrown), "threw");
  EXPECT_THAT(score_lines(thrown.world), testing::Contains(ScoreLine{"Threw", -100}));
  int sum = 0;
  for (const ScoreLine& line : score_lines(thrown.world)) sum += line.points;
  EXPECT_EQ(sum, thrown.view().score);

  Stage given({.map = "@*.|\n....",
               .hero = "oil = 80",
               .perks = "bonus = { thrift = 100 }",
               .content = kEndings});
  given.world.floor.map.set_terrain({1, 1}, given.id<Terrain>("altar"));
  const command::Interact offer{{1, 1}};
  EXPECT_TRUE(says(given.wait().refusal(offer), "nothing but the Ember"));
  given.east().play(command::PickUp{}).play(offer);
  EXPECT_EQ(ending_of(given), "gave");
  EXPECT_EQ(given.world.inventory.oil, 30);
}

TEST(Endings, EveryLastFloorShowsTheWayToEachAndAmbushesAClearedOne) {
  const auto content = real_world();
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    World world = new_world(
        content, {.seed = seed, .rules = content->lexicon.find<RulesKind>("stamina").value()});
    world.tally.deepest = content->last_depth();
    generate_floor(world, content->last_depth(), std::nullopt);
    world.floor.monsters.clear();
    world.floor.occupied = BitGrid(world.floor.map.size());
    world.hero.at = world.floor.goal;
    world.floor.occupied.add(world.hero.at);
    look_around(world);
    or_throw(step(world, command::PickUp{}));

    EXPECT_GE(count_of(world.floor.monsters), 2) << seed;
    for (const char* site : {"exit", "black_well", "old_hearth"}) {
      const std::optional<Point> cell =
          world.floor.memory.find(content->lexicon.find<Terrain>(site).value());
      ASSERT_TRUE(cell) << site << seed;
      EXPECT_FALSE(path_to(world.floor.memory.layer(Layer::Safe), world.hero.at, *cell).empty())
          << site << seed;
    }
  }
}

}  // namespace
}  // namespace emberdeep
