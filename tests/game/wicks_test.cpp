#include <gmock/gmock.h>

#include "support/stage.hpp"

namespace emberdeep {
namespace {

Script with_wick(const std::string& map, const std::string& wick, const std::string& hero = "") {
  return {.map = map,
          .hero = "gear = ['odd']\n" + hero,
          .content = "[dungeon]\nturns_to_heal = 100\n[wick.odd]\n" + wick};
}

TEST(Wicks, ABeamLightsTheStraightLinesAndLittleElse) {
  const View view = Stage(with_wick("@........\n.........",
                                    "traits = ['beam']\nbonus = { radius = -6 }", "flame = 'low'"))
                        .view();
  EXPECT_TRUE(view.visible.has({8, 0}));
  EXPECT_TRUE(view.visible.has({2, 1}));
  EXPECT_FALSE(view.visible.has({4, 1}));
}

TEST(Wicks, ShineFallsOnLitEnemiesInItsRadiusFromWhereverTheLanternIs) {
  Stage stage(with_wick(
      "..@.p.p", "on = [{ when = 'shine', radius = 2, effects = [{ do = 'damage', dice = 1 }] }]"));
  stage.play(command::SetDown{}).west(2);
  EXPECT_EQ(stage.foe(0).hp, 97);
  EXPECT_EQ(stage.foe(1).hp, 100);
  EXPECT_EQ(stage.hero().hp, 100);
}

TEST(Wicks, AShroudedHeroIsUnlitAndStillHeals) {
  Stage stage(with_wick("@.p", "traits = ['shrouded']", "hp = 50\nmax_hp = 100"));
  EXPECT_FALSE(stage.view().hero.lit);
  EXPECT_TRUE(stage.view().monsters.at(0).lit);
  EXPECT_EQ(stage.wait(5).hero().hp, 55);
}

TEST(Wicks, OneShowsThroughWallsWhileItBurns) {
  Stage stage(with_wick("@#p", "traits = ['sees_through_walls']"));
  EXPECT_THAT(stage.view().heard, testing::ElementsAre(Heard{{2, 0}, true}));
  EXPECT_THAT(stage.play(command::TendLantern{}).view().heard, testing::IsEmpty());
}

TEST(Wicks, AGlareNeedsAnOpenFlame) {
  Script script = with_wick("@g", "bonus = { glare = 1 }");
  script.rules = "stamina";
  Stage stage(script);
  EXPECT_TRUE(stage.view().monsters.at(0).hindered);
  EXPECT_FALSE(stage.play(command::SetFlame{Flame::Low}).view().monsters.at(0).hindered);
}

TEST(Wicks, AnAlluringLanternDrawsEvenAHunter) {
  const auto is_lured = [](const std::string& wick) {
    return Stage(with_wick("@.....g", wick)).play(command::SetDown{}).view().monsters.at(0).lured;
  };
  Stage plain(with_wick("@..g", ""));
  EXPECT_EQ(plain.play(command::SetDown{}).foe().brain.mind, Mind::Hunting);
  EXPECT_TRUE(is_lured("traits = ['alluring']"));
}

TEST(Healing, GoesAtItsSpeedAndStopsAtScars) {
  Stage stage(with_wick("@", "bonus = { mending = 100, scars = 30 }", "hp = 50\nmax_hp = 100"));
  EXPECT_EQ(stage.wait(5).hero().hp, 60);
  EXPECT_EQ(stage.wait(20).hero().hp, 70);
  EXPECT_FALSE(stage.view().hero.mending);
  EXPECT_EQ(stage.view().hero.healing_flame, std::nullopt);
  const int oil = stage.world.inventory.oil;
  EXPECT_EQ(stage.wait(5).world.inventory.oil, oil);
}

TEST(Healing, OfTheNocturnalIsInTheDarkAloneAndCostsOil) {
  Stage stage(with_wick("@", "traits = ['nocturnal']", "hp = 50\nmax_hp = 100\noil = 500"));
  EXPECT_EQ(stage.wait(10).hero().hp, 50);
  EXPECT_EQ(stage.view().hero.healing_flame, Flame::Low);
  EXPECT_EQ(stage.play(command::TendLantern{}).wait(10).hero().hp, 60);
  EXPECT_EQ(stage.world.inventory.oil, 490);
}

}  // namespace
}  // namespace emberdeep
