#include "support/physics.hpp"
#include "ui/stage.hpp"

namespace emberdeep::ui {
namespace {

int brightness(Rgb colour) {
  return colour.red + colour.green + colour.blue;
}

TEST(Scene, WallsJoinAlongTheFacesThatAreKnown) {
  const Stage stage(drawn_view({"#########",  //
                                "#.@##...#",  //
                                "#..##.#.#",  //
                                "#.......+",  //
                                "#########"}));
  for (const char* row : {"┌──┐┌───┐", "│·@││···│", "│··└┘·■·│", "│·······+", "└───────┘"}) {
    EXPECT_THAT(stage.text(), HasSubstr(row));
  }
  EXPECT_EQ(stage.cell({0, 0}).joins, kJoinsEast | kJoinsSouth);
}

TEST(Scene, LightFadesWithDistanceAndMemoryIsDim) {
  const Stage stage(drawn_view({"@........... "}));
  const MapCell near = stage.cell({1, 0});
  const MapCell far = stage.cell({8, 0});
  EXPECT_GT(near.light, far.light);
  EXPECT_GT(brightness(near.letter.style.ink), brightness(far.letter.style.ink));
  EXPECT_EQ(stage.cell({9, 0}).sight, Sight::Remembered);
  EXPECT_EQ(stage.cell({9, 0}).letter.style.emphasis, Emphasis::Faint);
  EXPECT_EQ(stage.cell({12, 0}).sight, Sight::Hidden);
}

TEST(Scene, AllThatIsInSightStaysOnScreenWhileTheMapSeldomScrolls) {
  const auto hall_with_hero_at = [](Point at) {
    std::vector<std::string> rows(40, std::string(80, '.'));
    rows[at.y][at.x] = '@';
    return drawn_view(rows);
  };
  Stage stage(hall_with_hero_at({0, 0}));
  int sideways_scrolls = 0;
  for (int x = 1; x < 80; ++x) {
    const Point before = stage.ui.state().camera;
    stage.advance(hall_with_hero_at({x, x / 2}), {});
    const Frame frame = stage.ui.draw();
    stage.ui.state().view.visible.for_each(
        [&](Point at) { ASSERT_TRUE(frame.map->area.contains(at - frame.map->origin)); });
    if (frame.map->origin.x != before.x) ++sideways_scrolls;
  }
  EXPECT_LE(sideways_scrolls, 2);
}

TEST(Scene, ALargerScreenShowsTheWholeFloor) {
  Stage stage(room_view());
  stage.send(Resize{{120, 50}});
  EXPECT_GE(stage.ui.draw().map->area.width, 80);
  EXPECT_GE(stage.ui.draw().map->area.height, 40);
}

TEST(Scene, ThreatsCanBeReadWithoutColour) {
  View view = drawn_view({"@.g.g.g."});
  view.monsters[1].mind = Mind::Asleep;
  view.monsters[2].winding_up = AbilityKind{};
  view.monsters[0].statuses.set(status_named("burning"), 3);
  view.windups = {{{0, 0}}, {{1, 0}}};
  const Stage stage(view);
  for (const char* text :
       {"hunting", "asleep", "winds up", "burning(3)", "YOU ARE MARKED", "@×g"}) {
    EXPECT_THAT(stage.text(), HasSubstr(text));
  }
  EXPECT_EQ(stage.cell({0, 0}).letter.style.emphasis, Emphasis::Standout);
}

TEST(Scene, ACrowdIsCountedWhenItCannotBeListed) {
  const Stage stage(drawn_view({"gggggggg", "ggg@gggg", "gggggggg"}));
  EXPECT_THAT(stage.text(), HasSubstr("and 12 more"));
}

TEST(Scene, TheMapLayerSaysWhatEachCellIsAndWhichAreCovered) {
  View view = drawn_view({"@.g."});
  view.items = {{{1, 0}, unknown_item(Category::Potion)}};
  Stage stage(view);
  EXPECT_EQ(stage.cell({0, 0}).creature->kind_id, "fighter");
  EXPECT_EQ(stage.cell({2, 0}).creature->kind_id, "goblin");
  EXPECT_EQ(stage.cell({1, 0}).item->kind_id, "");
  EXPECT_NE(stage.cell({1, 0}).item->look_id, "");

  constexpr Point kMiddle{40, 10};
  EXPECT_TRUE(stage.ui.draw().cells[kMiddle].shows_map);
  stage.press(KeyName::Escape);
  EXPECT_FALSE(stage.ui.draw().cells[kMiddle].shows_map);
}

TEST(Scene, EachStepHasItsOwnSerialNumber) {
  Stage stage(room_view());
  const int serial = stage.ui.draw().step.serial;
  stage.advance(room_view(), {event::Noted{event::Notice::Din}});
  stage.type("m");
  EXPECT_EQ(stage.ui.draw().step.serial, serial + 1);
  EXPECT_EQ(stage.ui.draw().step.events.size(), 1U);
}

TEST(Scene, TheHintsAreTheKeysThatMatterNow) {
  EXPECT_THAT(Stage(room_view()).text(),
              AllOf(HasSubstr("o explore"), Not(HasSubstr("Tab fight"))));
  EXPECT_THAT(Stage(drawn_view({"@.g"})).text(), HasSubstr("Tab fight"));
}

TEST(Scene, ALanternThatGoesOutSaysHowToLightIt) {
  View dark = room_view();
  dark.hero.lantern = Lantern::Out;
  Stage stage(room_view());
  stage.advance(dark, {event::Noted{event::Notice::LanternSnuffed}});
  EXPECT_THAT(stage.text(), AllOf(HasSubstr("Oil, UNLIT"), HasSubstr("Press e on dry ground")));
}

TEST(Scene, ReboundKeysChangeTheHintsAndTheHelp) {
  std::vector<Binding> bindings = default_bindings();
  find_by(bindings, &Binding::action, Action::Explore)->keys = {typed('0')};
  Ui ui({.catalogue = game_catalogue(), .keys = KeyMap(bindings), .screen = kSmallestScreen});
  ui.begin(room_view());
  EXPECT_THAT(text_of(ui.draw()), HasSubstr("0 explore"));
  ui.update(typed('?'));
  EXPECT_THAT(text_of(ui.draw()), testing::ContainsRegex("0 +explore"));
}

TEST(Scene, ANameIsNeverAnEscapeSequence) {
  Ui ui({.catalogue = game_catalogue(), .screen = kSmallestScreen, .hero_name = "\x1b[2J{}%s"});
  ui.begin(room_view());
  EXPECT_THAT(text_of(ui.draw()), HasSubstr("?[2J{}%s"));
}

}  // namespace
}  // namespace emberdeep::ui
