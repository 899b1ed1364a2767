#include "support/physics.hpp"
#include "support/stage.hpp"

namespace emberdeep {
namespace {

const std::string kDark = "lantern = 'shuttered'";
const std::string kQuickHealing = "[dungeon]\nturns_to_heal = 50";
const std::string kWounded = "hp = 50\nmax_hp = 100\n";

std::string lit_cells(const Stage& stage) {
  std::string row(stage.row().size(), '-');
  stage.view().visible.for_each([&](Point cell) { row.at(cell.x) = 'o'; });
  return row;
}

TEST(Lantern, LightsACircleOfRadiusEight) {
  std::string field;
  for (int y = 0; y < 21; ++y)
    field += y == 10 ? "..........@..........\n" : std::string(21, '.') + "\n";
  const LocalMask visible = Stage({.map = field}).view().visible;
  bounds({21, 21}).for_each([&](Point cell) {
    EXPECT_EQ(visible.has(cell), distance_squared(cell, {10, 10}) <= 8 * 9) << cell;
  });
}

// Sight is kept from one look to the next, for as long as nothing that it depends on changes.
TEST(Sight, FollowsAChangeToTheFloorThoughTheHeroStandsStill) {
  Stage stage({.map = "@..#....", .hero = kDark});
  TileMap& map = stage.world.floor.map;
  EXPECT_EQ(lit_cells(stage.wait(1)), "oo------");
  map.set({6, 0}, {.terrain = Terrain::Floor, .fire = 9});
  EXPECT_EQ(lit_cells(stage.wait(1)), "oo------");
  map.set_terrain({3, 0}, Terrain::Floor);
  EXPECT_EQ(lit_cells(stage.wait(1)), "oo--oooo");
  map.set({6, 0}, {.terrain = Terrain::Floor});
  EXPECT_EQ(lit_cells(stage.wait(1)), "oo------");
}

TEST(Lantern, ShrinksToTwoAsTheLastOilGoesAndDarknessDoesNoHarm) {
  // The post in view keeps the flame burning.
  Stage stage({.map = "@p........", .hero = "oil = 61"});
  for (int radius = 8; radius > 2; --radius) {
    EXPECT_EQ(stage.wait(radius == 8 ? 5 : 10).view().hero.sight, radius);
  }
  EXPECT_EQ(lit_cells(stage.wait(200)), "ooo-------");
  EXPECT_EQ(stage.hero().hp, 100);
  EXPECT_TRUE(stage.saw(event::Notice::OilLow) && stage.saw(event::Notice::OilGone));
}

TEST(Lantern, ShutteredSavesOilAndTakesATurnToOpen) {
  Stage stage({.map = "@p.."});
  EXPECT_EQ(lit_cells(stage.wait(3).play(command::TendLantern{})), "oo--");
  EXPECT_EQ(stage.wait(5).world.inventory.oil, 997);
  EXPECT_EQ(lit_cells(stage.play(command::TendLantern{})), "oooo");
  EXPECT_EQ(stage.world.turn, 9);
}

TEST(Lantern, HealsOnlyWhileItBurns) {
  const auto healed = [](const std::string& hero, const std::string& perks = "") {
    return Stage({.map = "@", .hero = kWounded + hero, .perks = perks, .content = kQuickHealing})
               .wait(10)
               .hero()
               .hp -
           50;
  };
  EXPECT_EQ(healed(""), 20);
  EXPECT_EQ(healed(kDark), 0);
  EXPECT_EQ(healed("oil = 0"), 0);
  EXPECT_EQ(healed(kDark, "traits = ['mends_in_dark']"), 10);
  EXPECT_EQ(healed(kDark + "\nstatuses = { regenerating = 2 }"), 12);
}

TEST(Lantern, IsToppedUpFromThePackAndThriftSavesOil) {
  EXPECT_EQ(Stage({.map = "@p", .hero = "oil = 61\ngear = ['oil']"}).wait(2).world.inventory.oil,
            359);
  EXPECT_EQ(Stage({.map = "@p", .perks = "bonus = { thrift = 30 }"}).wait(100).world.inventory.oil,
            930);
}

TEST(Lantern, SealedBurnsUnderWaterUntilTheSealComesOff) {
  Stage stage({.map = "@~",
               .hero = "gear = ['wick']",
               .content = "[trinket.wick]\ntraits = ['sealed_lantern']"});
  EXPECT_EQ(stage.east().world.inventory.lantern, Lantern::Open);
  EXPECT_EQ(stage.play(command::Unequip{{0}}).world.inventory.lantern, Lantern::Out);
}

TEST(Light, BraziersLavaAndShiningMonstersShowTheirSurroundings) {
  EXPECT_EQ(lit_cells(Stage({.map = "@......&...", .hero = kDark})), "oo--ooooo--");
  EXPECT_EQ(lit_cells(Stage({.map = "@....=...", .hero = kDark})), "oo--ooo--");
  EXPECT_EQ(lit_cells(Stage({.map = "@...#.&", .hero = kDark})), "oo-----");
  EXPECT_EQ(lit_cells(Stage({.map = "@....g", .hero = kDark, .kind = "bonus = { light = 200 }"})),
            "oooooo");
}

TEST(Light, AnAttackerInTheDarkIsVisibleForOneTurnAndCanBeAimedAt) {
  Stage stage(
      {.map = "@....g",
       .hero = "oil = 0\ngear = ['bow']",
       .kind = "traits = ['rooted']",
       .trick = doing("{ do = 'attack', ranged = true, dice = 3 }", "aim = 'bolt'\ncooldown = 99"),
       .rules = "classic"});
  EXPECT_TRUE(stage.view().monsters.empty());
  EXPECT_EQ(stage.wait().view().monsters.size(), 1U);
  EXPECT_EQ(stage.play(command::Fire{{5, 0}}).foe().hp, 95);
  EXPECT_TRUE(stage.view().monsters.empty());
}

TEST(Light, WhatAnswersFromTheDarkGivesItselfAwayToo) {
  Stage stage({.map = "@....g",
               .hero = "oil = 0",
               .power = doing("{ do = 'damage', dice = 1 }", "aim = 'beam'"),
               .kind = "traits = ['rooted']\non = [{ when = 'hurt', effects = [{ do = 'damage', "
                       "dice = 2 }] }]"});
  EXPECT_EQ(stage.cast({{1, 0}}).hero().hp, 98);
  EXPECT_EQ(stage.view().monsters.size(), 1U);
}

TEST(Memory, KeepsCellsAsLastSeenWithoutCreatures) {
  Stage stage({.map = "@/p!,#."});
  stage.play(command::Close{});
  stage.world.floor.map.set_terrain({4, 0}, kAsh);
  stage.world.floor.items.clear();
  const View view = stage.wait().view();
  EXPECT_EQ(view.map.rows().at(0), ".+..,# ");
  EXPECT_EQ(std::pair(count_of(view.items), count_of(view.monsters)), std::pair(1, 0));
}

}  // namespace
}  // namespace emberdeep
