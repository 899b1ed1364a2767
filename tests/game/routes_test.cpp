#include "support/stage.hpp"

namespace emberdeep {
namespace {

// `1` leads to the dim route, and `2` to the thin one.
Stage at_fork(const std::string& map) {
  return Stage({.map = map,
                .hero = "[[way]]\nmark = '1'\nroute = 'dim'\n[[way]]\nmark = '2'\nroute = 'thin'",
                .content = R"([route]
dim = { twist = "Dim.", prize = "A gem.", sight = 3, prizes = [{ item = "gem" }] }
thin = { twist = "Thin.", prize = "None.", bonus = { stamina = -4 } })"});
}

TEST(Ways, AreLabelledAndTakingOneClosesTheOther) {
  Stage stage = at_fork("1@2");
  EXPECT_EQ(stage.view().ways.size(), 2U);
  stage.east().play(command::Descend{});
  EXPECT_EQ(stage.view().route, stage.id<RouteKind>("thin"));
  EXPECT_EQ(stage.hero().stamina(), 8);

  stage.play(command::Ascend{});
  EXPECT_EQ(std::pair(stage.row(), stage.hero().at), std::pair(std::string("..>"), Point(2, 0)));
  EXPECT_EQ(stage.view().map.rows().at(0), "..>");
  EXPECT_EQ(stage.hero().stamina(), 12);
}

TEST(Ways, AFallTakesTheOneThatWasChosenOrElseTheFirst) {
  Stage unchosen = at_fork("1.@:2");
  EXPECT_EQ(unchosen.east().view().route, unchosen.id<RouteKind>("dim"));
  EXPECT_EQ(unchosen.view().hero.sight, 3);
  EXPECT_EQ(unchosen.world.other_floors.at(0).map.rows().at(0), ">..:.");

  Stage chosen = at_fork("1.@2:");
  chosen.east().play(command::Descend{}).play(command::Ascend{}).east();
  EXPECT_EQ(chosen.view().route, chosen.id<RouteKind>("thin"));
}

TEST(Ways, LeadToFloorsThatDifferAndHoldTheirPrizes) {
  Stage first = at_fork("1@2");
  Stage second = first;
  first.west().play(command::Descend{});
  second.east().play(command::Descend{});
  EXPECT_FALSE(first.world.floor.map == second.world.floor.map);
  EXPECT_EQ(first.world.floor.items.at(0).item.kind, first.id<ItemKind>("gem"));
  EXPECT_TRUE(second.world.floor.items.empty());
}

TEST(Routes, AHushedOneCarriesNoSoundEitherWay) {
  Stage stage({.map = "@.+g",
               .hero = "flame = 'low'",
               .power = doing("{ do = 'noise', distance = 20 }"),
               .content = "[route.hush]\ntwist = 'Hush.'\nprize = 'None.'\nhushed = true",
               .mind = "asleep"});
  Stage usual = stage;
  stage.world.floor.route = stage.id<RouteKind>("hush");
  EXPECT_EQ(stage.cast().foe().brain.mind, Mind::Asleep);
  EXPECT_NE(usual.cast().foe().brain.mind, Mind::Asleep);

  stage.world.floor.monsters.front().brain.mind = Mind::Wandering;
  EXPECT_TRUE(stage.wait().view().heard.empty());
}

}  // namespace
}  // namespace emberdeep
