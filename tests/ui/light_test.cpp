// Flames, ears and a lantern that is set down, as a player meets them.

#include "ui/live.hpp"

namespace emberdeep::ui {
namespace {

Flame flame_in(const Live& live) {
  return live.world.inventory.flame();
}

TEST(Flames, TurnDownForFreeAndUpForATurn) {
  Live live(scene("@....", ""));
  live.type("[");
  EXPECT_THAT(live.text(), HasSubstr("Flame low"));
  live.type("[[");
  EXPECT_THAT(live.text(), AllOf(HasSubstr("Flame shuttered"), HasSubstr("unlit")));
  EXPECT_EQ(live.world.turn, 0);
  live.type("]");
  EXPECT_EQ(flame_in(live), Flame::Low);
  EXPECT_EQ(live.world.turn, 1);
}

TEST(Flames, OneKeyAndOneTurnLeadFromShutteredToHigh) {
  Live live(scene("@....", "flame = 'shuttered'"));
  live.type("F");
  EXPECT_EQ(flame_in(live), Flame::High);
  EXPECT_EQ(live.world.turn, 1);
  live.type("F");
  EXPECT_EQ(flame_in(live), Flame::Open);
}

TEST(Flames, TheMenuShowsAllFourOnTheSmallestScreen) {
  Live live(scene("@....", ""));
  live.type("E");
  EXPECT_THAT(live.text(), AllOf(HasSubstr("Burns no oil"), HasSubstr("High, takes a turn"),
                                 HasSubstr("glare"), HasSubstr("Low, free")));
  live.type("l");
  EXPECT_EQ(flame_in(live), Flame::Low);
}

TEST(Flames, AHeldKeyTurnsOneNotch) {
  Live live(scene("@....", "flame = 'shuttered'"));
  live.hold(typed(']'), 9);
  EXPECT_EQ(flame_in(live), Flame::Low);
}

TEST(Flames, EachLightsTheMapInItsOwnWay) {
  int last = -1;
  for (const Flame flame : kAll<Flame>) {
    const Live live(scene("@....", fmt::format("flame = '{}'", name_of(flame))));
    const MapCell cell = live.ui.model().map->cells[{1, 0}];
    EXPECT_EQ(cell.flame, flame);
    EXPECT_GT(cell.light, std::exchange(last, cell.light));
  }
}

TEST(Oil, TheMeterCountsFlasksAndWarnsByTheCatalogue) {
  const int low = steady_catalogue().low_oil;
  EXPECT_THAT(Live(scene("@.", fmt::format("oil = {}", low))).text(), HasSubstr("Oil LOW"));
  EXPECT_THAT(Live(scene("@.", fmt::format("oil = {}\ngear = ['oil']", low))).text(),
              AllOf(HasSubstr(fmt::format("{}+", low)), Not(HasSubstr("Oil LOW"))));
}

TEST(LanternDown, IsDrawnFoundAndTakenBack) {
  Live live(scene("@......", ""));
  live.type("Plll");
  const ScreenModel model = live.ui.model();
  EXPECT_EQ(model.map->cells[Point(0, 0)].item->picture->id, "lantern");
  EXPECT_GT(model.map->cells[Point(0, 0)].light, model.map->cells[Point(3, 0)].light);
  EXPECT_THAT(live.text(), AllOf(HasSubstr("Set down, open"), HasSubstr("your lantern")));
  live.type("/lantern");
  live.press(KeyName::Enter);
  EXPECT_THAT(live.text(), HasSubstr("g pick up"));
  live.type("g");
  EXPECT_FALSE(live.world.inventory.lantern_at);
}

TEST(LanternDown, IsFetchedBeforeTheStairsUnderfoot) {
  Live live(scene("@.>", ""));
  live.type("Pll>");
  EXPECT_FALSE(live.world.inventory.lantern_at);
  EXPECT_EQ(live.world.hero.at.x, 2);
}

TEST(Ears, ASoundIsShownListedAndExaminedButNeverNamed) {
  Live live(scene("@....m", "flame = 'shuttered'", "goblin", "wandering"));
  EXPECT_TRUE(live.ui.model().map->cells[Point(5, 0)].heard);
  EXPECT_THAT(live.text(), HasSubstr("? something astir"));
  live.type("x");
  EXPECT_THAT(live.text(), AllOf(HasSubstr("You hear something"), Not(HasSubstr("goblin"))));
}

}  // namespace
}  // namespace emberdeep::ui
