// The Ember, the ways in which it ends a run, and the screen that follows.

#include "ui/live.hpp"

namespace emberdeep::ui {
namespace {

// `E` is the Ember, `w` the black well and `h` the old hearth.
std::string ember_scene(std::string_view map) {
  std::string text = scene(map, "") + "[[item]]\nmark = 'E'\nkind = 'ember'\n";
  if (contains(map, 'w')) text += "[[terrain]]\nmark = 'w'\nkind = 'black_well'\n";
  if (contains(map, 'h')) text += "[[terrain]]\nmark = 'h'\nkind = 'old_hearth'\n";
  return text;
}

std::string ending_of(const Live& live) {
  return live.world.ending ? game_catalogue().endings[*live.world.ending].id : "none";
}

TEST(TheEmber, IsThrownAheadShownWhereItLiesAndFetchedOnTheWayOut) {
  Live live(ember_scene("@E........................|"));
  live.type("T");
  EXPECT_THAT(live.log(), HasSubstr("Only the Ember can be thrown"));
  live.type("lg");
  EXPECT_THAT(live.text(), AllOf(HasSubstr("You carry the Ember"), HasSubstr("T throw Ember")));
  live.type("T");
  EXPECT_THAT(live.text(), HasSubstr("That is on your way out."));
  live.type("T");
  const Point landing{1 + steady_catalogue().ember_range, 0};
  EXPECT_EQ(live.world.inventory.lantern_at, landing);
  EXPECT_THAT(live.text(), AllOf(HasSubstr("The Ember is down"), HasSubstr("* the Ember")));
  EXPECT_EQ(live.ui.model().map->cells[landing].item->picture->id, "ember");
  live.type("<y");
  EXPECT_EQ(ending_of(live), "dawn");
}

TEST(TheEmber, AimingSaysWhereItFallsShort) {
  Live live(ember_scene("|@E.="));
  live.type("lgT");
  live.send(PointAt{PointAt::Intent::Hover, Point{4, 0}});
  EXPECT_THAT(live.text(), HasSubstr("It falls short: 1 east."));
  live.press(KeyName::Enter);
  EXPECT_EQ(live.world.inventory.lantern_at, (Point{3, 0}));
}

TEST(TheEmber, EveryWayToEndTheRunAsksFirst) {
  struct Way {
    const char* map;
    const char* keys;
    const char* question;
    const char* ending;
  };
  for (const auto& [map, keys, question, ending] :
       {Way{"@E|", "l", "Leave with the Ember?", "dawn"},
        Way{"@E...|", "<", "Leave with the Ember?", "dawn"},
        Way{"#@E|", "TlT", "Throw the Ember out", "left_behind"},
        Way{"|@Ew", "l", "Drop the Ember down the black well?", "long_night"},
        Way{"|@E....h", " b ", "Lay the Ember in the old hearth", "keeper"}}) {
    Live live(ember_scene(map));
    live.type("lg");
    live.type(keys);
    EXPECT_THAT(live.question(), HasSubstr(question)) << map;
    EXPECT_EQ(live.world.state, RunState::Playing) << map;
    live.type("y");
    EXPECT_EQ(ending_of(live), ending) << map;
  }
}

TEST(TheEmber, IsFetchedOnTheWayToASiteWhichSaysIfOilIsShort) {
  Live live(ember_scene("|.@E....h"));
  live.world.inventory.oil = 5;
  live.type("lgPl ");
  EXPECT_THAT(live.text(), HasSubstr("have only"));
  live.type("b");
  EXPECT_TRUE(live.world.inventory.holds_ember());
  EXPECT_EQ(live.world.hero.at, (Point{7, 0}));
}

TEST(TheEmber, AJourneyDoesNotLeaveByAccident) {
  Live live(ember_scene("@E..|..h"));
  live.type("lg b");
  EXPECT_THAT(live.question(), HasSubstr("Leave with the Ember?"));
  live.type("n");
  EXPECT_EQ(live.world.state, RunState::Playing);
  EXPECT_EQ(live.world.hero.at, (Point{3, 0}));
}

TEST(TheEmber, ExploringStopsForASiteAndTheSearchFindsIt) {
  Live live(ember_scene("E@....................w"));
  live.type("o");
  EXPECT_THAT(live.log(), HasSubstr("You find the black well"));
  EXPECT_LT(live.world.hero.at.x, 21);
  live.type("/well");
  live.press(KeyName::Enter);
  EXPECT_EQ(live.world.hero.at, (Point{21, 0}));
}

TEST(EndScreen, TellsTheEndingTheScoreTheRouteAndTheWholeFloor) {
  Live live("depth = 12\n" + ember_scene("@E|#m.!") + "[[item]]\nmark = '!'\nkind = 'healing'\n");
  live.type("lgly");
  const EndingEntry& ending = game_catalogue().endings[live.world.ending.value()];
  EXPECT_THAT(
      live.text(),
      AllOf(HasSubstr("The fighter " + ending.deed), HasSubstr(ending.text.substr(0, 40)),
            HasSubstr(ending.text.substr(ending.text.rfind(' '))), HasSubstr("12 floors reached: "),
            HasSubstr("The win: "), HasSubstr("q  Quit")));
  live.type("i");
  live.press(KeyName::Tab);
  EXPECT_THAT(live.text(), HasSubstr("Floor 12, the Forge"));
  live.press(KeyName::Escape);
  live.type("g");
  const MapModel map = live.ui.model().map.value();
  EXPECT_TRUE(map.cells[(Point{4, 0})].creature);
  EXPECT_TRUE(map.cells[(Point{6, 0})].item->picture);
  live.send(PointAt{PointAt::Intent::Hover, Point{6, 0}});
  EXPECT_THAT(live.text(), HasSubstr("potion of healing"));
}

TEST(EndScreen, AWinOffersTheNextVowAndADeathDoesNot) {
  View view = room_view();
  view.vow = 3;
  view.hero.kit = kind_in(game_catalogue().kits, "berserker");
  view.state = RunState::Won;
  Harness won(view);
  for (const auto& [key, vow] : {std::pair("p", 3), std::pair("r", 3), std::pair("x", 4)}) {
    won.type(key);
    EXPECT_EQ(std::get<request::NewRun>(won.request.value()).vow, vow);
    EXPECT_EQ(std::get<request::NewRun>(won.request.value()).kit, view.hero.kit);
  }
  view.vow = real_world()->highest_vow();
  EXPECT_THAT(Harness(view).text(), Not(HasSubstr("Swear")));
  view.vow = 3;
  view.state = RunState::Dead;
  EXPECT_THAT(Harness(view).text(), Not(HasSubstr("Swear")));
}

}  // namespace
}  // namespace emberdeep::ui
