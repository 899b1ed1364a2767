#include "game/queries/queries.hpp"
#include "support/physics.hpp"
#include "ui/harness.hpp"

namespace emberdeep::ui {
namespace {

int brightness(Rgb colour) {
  return colour.red + colour.green + colour.blue;
}

TEST(Scene, WallsJoinAlongTheFacesThatAreKnown) {
  const Harness harness(drawn_view({"#########",  //
                                    "#.@##...#",  //
                                    "#..##.#.#",  //
                                    "#.......+",  //
                                    "#########"}));
  for (const char* row : {"┌──┐┌───┐", "│·@││···│", "│··└┘·■·│", "│·······+", "└───────┘"}) {
    EXPECT_THAT(harness.text(), HasSubstr(row));
  }
  EXPECT_EQ(harness.cell({0, 0}).joins, kJoinsEast | kJoinsSouth);
}

TEST(Scene, LightFadesWithDistanceAndMemoryIsDim) {
  const Harness harness(drawn_view({"@........... "}));
  const MapCell near = harness.cell({1, 0});
  const MapCell far = harness.cell({8, 0});
  EXPECT_GT(near.light, far.light);
  EXPECT_GT(brightness(harness.letter({1, 0}).style.ink),
            brightness(harness.letter({8, 0}).style.ink));
  EXPECT_EQ(harness.cell({9, 0}).visibility, Visibility::Remembered);
  EXPECT_EQ(harness.letter({9, 0}).style.emphasis, cells::Emphasis::Faint);
  EXPECT_EQ(harness.cell({12, 0}).visibility, Visibility::Hidden);
}

TEST(Scene, AllThatIsInSightStaysOnScreenWhileTheMapSeldomScrolls) {
  const auto hall_with_hero_at = [](Point at) {
    std::vector<std::string> rows(40, std::string(80, '.'));
    rows[at.y][at.x] = '@';
    return drawn_view(rows);
  };
  Harness harness(hall_with_hero_at({0, 0}));
  int sideways_scrolls = 0;
  for (int x = 1; x < 80; ++x) {
    const Point before = harness.frame().map_origin;
    harness.advance(hall_with_hero_at({x, x / 2}), {});
    const cells::Frame frame = harness.frame();
    harness.ui.context().known.view.visible.for_each(
        [&](Point at) { ASSERT_TRUE(frame.map_area.contains(at - frame.map_origin)); });
    if (frame.map_origin.x != before.x) ++sideways_scrolls;
  }
  EXPECT_LE(sideways_scrolls, 2);
}

TEST(Scene, ALargerScreenShowsTheWholeFloor) {
  Harness harness(room_view());
  harness.report(cells::Resize{{120, 50}});
  EXPECT_GE(harness.frame().map_area.width, 80);
  EXPECT_GE(harness.frame().map_area.height, 40);
}

TEST(Scene, ThreatsCanBeReadWithoutColour) {
  View view = drawn_view({"@.g.g.g."});
  view.monsters[1].mind = Mind::Asleep;
  view.monsters[2].winding_up = AbilityKind{};
  view.monsters[0].statuses.set(status_named("burning"), 3);
  view.windups = {{{0, 0}}, {{1, 0}}};
  const Harness harness(view);
  for (const char* text :
       {"hunting", "asleep", "winds up", "burning(3)", "YOU ARE MARKED", "@×g"}) {
    EXPECT_THAT(harness.text(), HasSubstr(text));
  }
  EXPECT_EQ(harness.letter({0, 0}).style.emphasis, cells::Emphasis::Standout);
}

TEST(Scene, ACrowdIsCountedWhenItCannotBeListed) {
  const Harness harness(drawn_view({"gggggggg", "ggg@gggg", "gggggggg"}));
  EXPECT_THAT(harness.text(), HasSubstr("and 13 more"));
}

TEST(Scene, TheMapSaysWhatEachCellIsAndWhichAreCovered) {
  View view = drawn_view({"@.g."});
  view.items = {{{1, 0}, unknown_item(Category::Potion)}};
  Harness harness(view);
  EXPECT_EQ(harness.cell({0, 0}).creature->icon.picture->id, "fighter");
  EXPECT_EQ(harness.cell({2, 0}).creature->icon.picture->id, "goblin");
  EXPECT_EQ(harness.cell({1, 0}).item->picture->subject, Picture::Subject::Look);
  EXPECT_NE(harness.cell({1, 0}).item->picture->id, "");
}

TEST(Scene, EachStepHasItsOwnSerialNumber) {
  Harness harness(room_view());
  const int serial = harness.ui.model().step.serial;
  harness.advance(room_view(), {event::Noted{event::Notice::Din}});
  harness.type("m");
  EXPECT_EQ(harness.ui.model().step.serial, serial + 1);
  EXPECT_EQ(harness.ui.model().step.events.size(), 1U);
}

TEST(Scene, TheHintsAreTheKeysThatMatterNow) {
  EXPECT_THAT(Harness(room_view()).text(),
              AllOf(HasSubstr("o explore"), Not(HasSubstr("Tab fight"))));
  EXPECT_THAT(Harness(drawn_view({"@.g"})).text(), HasSubstr("Tab fight"));
}

TEST(Scene, ALanternThatGoesOutSaysHowToLightIt) {
  View dark = room_view();
  dark.hero.lantern = Lantern::Out;
  Harness harness(room_view());
  harness.advance(dark, {event::Noted{event::Notice::LanternSnuffed}});
  EXPECT_THAT(harness.text(), AllOf(HasSubstr("Flame OUT"), HasSubstr("Press e on dry ground")));
}

TEST(Scene, ReboundKeysChangeTheHintsAndTheHelp) {
  std::vector<Binding> bindings = default_bindings();
  find_by(bindings, &Binding::action, Action::Explore)->keys = {typed('0')};
  const World world = world_behind(room_view());
  Ui ui({.catalogue = game_catalogue(),
         .queries = queries_of(world),
         .settings = {.keys = KeyMap(bindings)}});
  ui.begin(room_view());
  EXPECT_THAT(text_of(ui), HasSubstr("0 explore"));
  ui.update(typed('?'));
  EXPECT_THAT(text_of(ui), testing::ContainsRegex("0 +explore"));
}

TEST(Scene, ANameIsNeverAnEscapeSequence) {
  const World world = world_behind(room_view());
  Ui ui({.catalogue = game_catalogue(), .queries = queries_of(world), .hero_name = "\x1b[2J{}%s"});
  ui.begin(room_view());
  EXPECT_THAT(text_of(ui), HasSubstr("?[2J{}%s"));
}

}  // namespace
}  // namespace emberdeep::ui
