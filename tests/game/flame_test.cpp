// The four flames, the dark, ears, and the lantern as a thing. In the small world a low flame burns
// half a measure a turn.

#include "game/light/light.hpp"
#include "support/stage.hpp"

namespace emberdeep {
namespace {

using command::SetDown;
using command::SetFlame;

const std::string kHall = "@" + std::string(12, '.');

int oil_of(const Stage& stage) {
  return stage.world.inventory.oil;
}

TEST(Flames, EachShowsItsRadiusAndReadsAsTheReleaseKnewIt) {
  const std::map<Flame, std::pair<int, Lantern>> expected{
      {Flame::Shuttered, {1, Lantern::Shuttered}},
      {Flame::Low, {3, Lantern::Open}},
      {Flame::High, {8, Lantern::Open}}};
  for (const auto& [flame, shown] : expected) {
    const HeroView hero = Stage({.map = kHall}).play(SetFlame{flame}).view().hero;
    EXPECT_EQ(hero.flame, flame);
    EXPECT_EQ(std::pair(hero.sight, hero.lantern), shown);
  }
}

TEST(Flames, TurningDownIsFreeAndTurningUpTakesOneTurn) {
  Stage stage({.map = kHall});
  EXPECT_EQ(stage.play(SetFlame{Flame::Low}).play(SetFlame{Flame::Shuttered}).world.turn, 0);
  EXPECT_EQ(stage.play(SetFlame{Flame::High}).world.turn, 1);
  EXPECT_TRUE(says(stage.refusal(SetFlame{Flame::High}), "already"));
  EXPECT_EQ(stage.play(command::TendLantern{}).play(command::TendLantern{}).view().hero.flame,
            Flame::Open);
}

TEST(Flames, OpenAndLowBurnOnlyOnATurnOfSomeUse) {
  Stage idle({.map = "@..."});
  EXPECT_EQ(oil_of(idle.east(3).wait(10)), 1000);
  EXPECT_EQ(oil_of(Stage({.map = kHall}).east(4)), 996) << "new ground";
  EXPECT_EQ(oil_of(Stage({.map = "@.p"}).wait(4)), 996) << "a monster in view";
  EXPECT_EQ(oil_of(Stage({.map = "@", .hero = "hp = 5\nmax_hp = 50"}).wait(4)), 996) << "healing";
  EXPECT_EQ(oil_of(Stage({.map = kHall, .hero = "flame = 'low'"}).east(8)), 996);
  EXPECT_EQ(oil_of(Stage({.map = "@...+d", .hero = "flame = 'low'"}).wait(2)), 999) << "heard";
  EXPECT_EQ(oil_of(Stage({.map = "@", .hero = "flame = 'high'"}).wait(4)), 984);
}

TEST(Flames, OnlyOpenAndHighHealAndOnlyInTheHand) {
  const auto heals = [](const std::string& flame, bool set_down) {
    Stage stage({.map = "@",
                 .hero = "hp = 5\nmax_hp = 50\nflame = '" + flame + "'",
                 .content = "[dungeon]\nturns_to_heal = 50"});
    if (set_down) stage.play(SetDown{});
    return stage.wait(5).hero().hp > 5;
  };
  EXPECT_FALSE(heals("shuttered", false));
  EXPECT_FALSE(heals("low", false));
  EXPECT_TRUE(heals("open", false));
  EXPECT_TRUE(heals("high", false));
  EXPECT_FALSE(heals("open", true));
}

TEST(Flames, HealingInTheDarkCostsAsMuchOilForEachPoint) {
  const auto cost_of_ten = [](const std::string& flame) {
    Stage stage({.map = "@",
                 .hero = "hp = 40\nmax_hp = 50\nflame = '" + flame + "'",
                 .perks = "traits = ['mends_in_dark']",
                 .content = "[dungeon]\nturns_to_heal = 50"});
    EXPECT_EQ(stage.wait(30).hero().hp, 50);
    return 1000 - oil_of(stage);
  };
  EXPECT_EQ(cost_of_ten("shuttered"), 10);
  EXPECT_EQ(cost_of_ten("open"), 10);
}

TEST(Flames, DecideFromHowFarTheHeroIsNoticed) {
  const auto farthest = [](const std::string& flame, const std::string& perks = "") {
    for (int steps = 8; steps > 0; --steps) {
      Stage stage({.map = "@" + std::string(steps - 1, '.') + "g",
                   .hero = "flame = '" + flame + "'",
                   .perks = perks,
                   .kind = "traits = ['rooted']",
                   .mind = "wandering"});
      if (!stage.wait(40).foe().unaware()) return steps;
    }
    return 0;
  };
  EXPECT_EQ(farthest("shuttered"), 2);
  EXPECT_EQ(farthest("low"), 4);
  EXPECT_EQ(farthest("open"), 8);
  EXPECT_EQ(farthest("low", "bonus = { stealth = 1 }"), 3);
}

TEST(HighFlame, WakesShowsAndBurns) {
  Stage sleeper({.map = "@......g", .mind = "asleep"});
  EXPECT_NE(sleeper.play(SetFlame{Flame::High}).foe().brain.mind, Mind::Asleep);

  for (const std::string trait : {"lurker", "unseen"}) {
    Stage hidden(
        {.map = "@...g", .kind = "traits = ['rooted', '" + trait + "']", .mind = "wandering"});
    ASSERT_TRUE(hidden.view().monsters.empty());
    EXPECT_EQ(hidden.play(SetFlame{Flame::High}).view().monsters.size(), 1U) << trait;
  }

  Stage dark(
      {.map = "g.@..g", .hero = "flame = 'high'", .kind = "traits = ['rooted', 'of_the_dark']"});
  dark.wait(3);
  EXPECT_EQ(std::pair(dark.foe(0).hp, dark.foe(1).hp), std::pair(97, 100));
}

// Both have 10 in each stat that is tested, so a plain attack misses on 10 faces of 20.
std::pair<int, int> missing_faces(Script script) {
  script.rules = "stamina";
  const MonsterView foe = Stage(script).view().monsters.at(0);
  return {foe.odds.miss / 20, foe.threat.miss / 20};
}

TEST(TheDark, HindersAnAttackOnWhatIsUnlitByThreeAndNeverTwice) {
  using Faces = std::pair<int, int>;
  const std::string shuttered = "flame = 'shuttered'";
  EXPECT_EQ(missing_faces({.map = "@g"}), Faces(10, 10));
  EXPECT_EQ(missing_faces({.map = "@g", .hero = "flame = 'low'"}), Faces(10, 10));
  EXPECT_EQ(missing_faces({.map = "@g", .hero = shuttered}), Faces(13, 13));
  EXPECT_EQ(missing_faces({.map = "@g..&", .hero = shuttered}), Faces(10, 13));
  EXPECT_EQ(missing_faces({.map = "@g", .hero = shuttered, .kind = "traits = ['of_the_dark']"}),
            Faces(13, 10));
  EXPECT_EQ(missing_faces({.map = "@g", .hero = "flame = 'high'"}), Faces(10, 13));
  EXPECT_EQ(missing_faces({.map = "@..g", .hero = "flame = 'high'"}), Faces(10, 10));
  EXPECT_EQ(missing_faces({.map = "@g", .hero = shuttered, .mind = "asleep"}).first, 0);
}

TEST(TheDark, ASpellLightsItsCasterUntilTheNextAction) {
  const auto is_noticed = [](const std::string& spell) {
    Stage stage({.map = "@......g",
                 .hero = "flame = 'shuttered'",
                 .power = doing("{ do = 'refresh', dice = 1 }", "spell = " + spell),
                 .kind = "traits = ['rooted']",
                 .mind = "wandering"});
    for (int casts = 0; casts < 10; ++casts) EXPECT_FALSE(stage.cast().view().hero.lit);
    return !stage.foe().unaware();
  };
  EXPECT_TRUE(is_noticed("true"));
  EXPECT_FALSE(is_noticed("false"));
  EXPECT_FALSE(is_noticed("true\nunseen = true"));
}

TEST(LightRules, TheNightBlindLoseWhatIsUnlitAndReactionsCanHangOnTheFlame) {
  Stage blind(
      {.map = "@g", .hero = "flame = 'shuttered'", .kind = "traits = ['night_blind', 'rooted']"});
  EXPECT_EQ(blind.wait(5).hero().hp, 100);
  EXPECT_LT(blind.play(SetFlame{Flame::Low}).wait(10).hero().hp, 100);

  Stage feeder({.map = "@.g",
                .foe = "hp = 10\nmax_hp = 99",
                .kind = "traits = ['rooted']\non = [{ when = 'turn', effects = [{ do = 'heal', "
                        "dice = 2, if = { flame = 'open' } }] }]"});
  EXPECT_EQ(feeder.wait(3).foe().hp, 16);
  EXPECT_EQ(feeder.play(SetFlame{Flame::Low}).wait(3).foe().hp, 16);
}

TEST(LightRules, AThirdOfTheGamesMonstersHaveOne) {
  const Catalogue catalogue = catalogue_of(*real_world());
  EXPECT_GE(3 * std::ranges::count_if(catalogue.monsters, &MonsterEntry::light_rule),
            catalogue.monsters.size());
}

TEST(Ears, HearWhatIsAwakeWithinSixStepsOfWalkingUnderALowFlameOrNone) {
  const auto heard = [](const std::string& map, const std::string& flame,
                        const std::string& mind = "wandering") {
    const View view = Stage({.map = map, .hero = "flame = '" + flame + "'", .mind = mind}).view();
    EXPECT_TRUE(view.monsters.empty());
    return view.heard;
  };
  EXPECT_EQ(heard("@....+g", "low"), (std::vector<Heard>{{{6, 0}}}));
  EXPECT_EQ(heard("@....+g", "shuttered").size(), 1U);
  EXPECT_TRUE(heard("@....+g", "open").empty());
  EXPECT_TRUE(heard("@.....+g", "low").empty());
  EXPECT_TRUE(heard("@....+g", "low", "asleep").empty());
  EXPECT_TRUE(heard("@#g", "low").empty());
}

TEST(TheLantern, SetDownLightsItsOwnGroundAndCanOnlyBeFetched) {
  Stage stage({.map = kHall, .hero = "flame = 'low'"});
  stage.play(SetDown{}).east(6);
  const View view = stage.view();
  EXPECT_EQ(view.hero.lantern_at, Point(0, 0));
  EXPECT_FALSE(view.hero.lit);
  EXPECT_TRUE(view.visible.has({3, 0}));
  EXPECT_FALSE(view.visible.has({4, 0}));
  EXPECT_TRUE(says(stage.refusal(SetFlame{Flame::Open}), "Fetch"));
  EXPECT_FALSE(stage.west(6).play(command::PickUp{}).view().hero.lantern_at);
}

TEST(TheLantern, CannotBeLost) {
  Stage stairs({.map = "@.>"});
  EXPECT_TRUE(says(stairs.play(SetDown{}).east(2).refusal(command::Descend{}), "Fetch"));

  // After a fall, and when no safe way leads back to it.
  for (const std::string map : {"@.:", "@~>"}) {
    Stage stage({.map = map});
    if (stage.play(SetDown{}).east(2).world.floor.depth == 1) stage.play(command::Descend{});
    const HeroView hero = stage.view().hero;
    EXPECT_EQ(stage.world.floor.depth, 2);
    EXPECT_EQ(distance(hero.lantern_at.value(), hero.at), 1) << map;
  }

  Stage swallowed({.map = "@...", .power = at_spot("{ do = 'spread', terrain = 'lava' }")});
  EXPECT_EQ(swallowed.play(SetDown{}).east(3).cast(Point{0, 0}).view().hero.lantern_at,
            Point(1, 0));
  EXPECT_TRUE(says(Stage({.map = "@~"}).east().refusal(SetDown{}), "water"));
}

TEST(Bait, DrawsEachMonsterOnceAndLeavesItUnaware) {
  Stage stage({.map = "@.............g", .hero = "flame = 'low'", .mind = "asleep"});
  stage.east(6).play(SetDown{}).west(6);
  stage.world.floor.monsters.front().brain.mind = Mind::Wandering;
  stage.wait(9);
  EXPECT_TRUE(stage.view().monsters.at(0).lured);
  EXPECT_EQ(distance(stage.foe().at, {6, 0}), 1);
  EXPECT_TRUE(stage.foe().unaware());

  stage.wait(40);
  EXPECT_TRUE(stage.foe().wise_to.has(Ruse::Bait));
  EXPECT_LT(stage.foe().brain.lured_until, 35);
}

TEST(Braziers, GiveALittleOilOnceAndCostMoreToLight) {
  Stage stage({.map = "@&", .hero = "oil = 100\nflame = 'shuttered'"});
  const command::Interact hand{{1, 0}};
  EXPECT_EQ(oil_of(stage.play(hand)), 105);
  EXPECT_EQ(light_at(stage.world, {0, 0}), Light::Dark);
  EXPECT_EQ(oil_of(stage.play(hand)), 93);
  EXPECT_EQ(light_at(stage.world, {0, 0}), Light::Glow);
  EXPECT_EQ(oil_of(stage.play(hand)), 93);

  stage.world.inventory.oil = 3;
  EXPECT_TRUE(says(stage.refusal(hand), "costs 12 oil"));
  EXPECT_TRUE(says(stage.refusal(command::Move{Direction::E}), "cold brazier"));
}

TEST(Braziers, AreLitByAnyFire) {
  Stage stage({.map = "@.b",
               .hero = "[[terrain]]\nmark = 'b'\nkind = 'cold_brazier'",
               .power = at_spot("{ do = 'ignite' }")});
  EXPECT_EQ(stage.cast(Point{2, 0}).world.floor.map.terrain({2, 0}),
            stage.id<Terrain>("kindled_brazier"));
}

}  // namespace
}  // namespace emberdeep
