#include "window/sitting.hpp"

namespace emberdeep::window {
namespace {

const std::string kOnTheStairs = "map = '''\n#####\n#.@>#\n#####\n'''\n";

std::string room_with(const std::string& row, const std::string& rest) {
  return "map = '''\n###########\n#.........#\n" + row + "\n#.........#\n###########\n'''\n" + rest;
}

TEST_F(Sitting, ADragPansAndNeverWalks) {
  launch();
  const Point hero = place_of(view().hero.at);
  drag(hero + Point{96, 0}, hero + Point{196, 40});
  settle();
  EXPECT_EQ(view().turn, 0);
  EXPECT_EQ(place_of(view().hero.at), hero + (Point{100, 40}));
  key(SDL_SCANCODE_L);
  EXPECT_EQ(place_of(view().hero.at), hero);
}

TEST_F(Sitting, AClickOutsideClosesAndOneInsideDoesNot) {
  launch();
  click(place_of("Menu"));
  click(window->shown().layout.dialog()->area.corner() + Point{5, 5});
  EXPECT_TRUE(shows<ui::MenuPanel>());
  click({3, 3});
  EXPECT_TRUE(shows<ui::PlayPanel>());
  EXPECT_EQ(view().turn, 0);
}

TEST_F(Sitting, TheClickThatFocusesOnlyFocuses) {
  launch();
  push({.type = SDL_EVENT_WINDOW_FOCUS_LOST});
  click(place_of("Wait"));
  EXPECT_EQ(view().turn, 0);
  click(place_of("Wait"));
  EXPECT_EQ(view().turn, 1);
  push({.type = SDL_EVENT_WINDOW_FOCUS_LOST});
  const Uint64 instant = SDL_GetTicksNS();
  push({.common = {.type = SDL_EVENT_WINDOW_FOCUS_GAINED,
                   .timestamp = instant + (60 * SDL_NS_PER_SECOND)}});
  click(place_of("Wait"));
  EXPECT_EQ(view().turn, 1);
}

TEST_F(Sitting, ADoubleClickOnTheStairsTakesNoBoon) {
  launch(kOnTheStairs);
  key(SDL_SCANCODE_L);
  click(place_of(view().hero.at));
  ASSERT_TRUE(view().choice);
  // However long it takes to come, a second click is a repeat.
  read_screen();
  click(last_card(), 2);
  EXPECT_TRUE(view().choice);
  click(last_card());
  EXPECT_FALSE(view().choice);
}

TEST(Grace, DropsWhatComesAtOnceOrKeepsComingButNotForEver) {
  const Time start = Clock::now();
  Grace grace;
  EXPECT_TRUE(grace.admits(start));
  grace.begin(start);
  EXPECT_TRUE(Grace(grace).admits(start + Grace::kLength));
  Time now = start;
  while (!grace.admits(now)) now += milliseconds(100);
  EXPECT_EQ(now - start, 4 * Grace::kLength);
}

TEST(Grace, BeginsWithAScreenThatOpensByItself) {
  const std::vector<Stop> stops = tour(ui::Device::Touch);
  const auto dropped_after = [&](const std::string& name, int steps) {
    const Time now = Clock::now();
    Presenter presenter(*Font::load(), {});
    presenter.resize({360, 640}, 1, now);
    ui::ScreenModel model = find_by(stops, &Stop::name, "fight")->model;
    presenter.present(model, now);
    const int serial = model.step.serial + steps;
    model = find_by(stops, &Stop::name, name)->model;
    model.step.serial = serial;
    presenter.present(model, now);
    return !presenter.grace().admits(now);
  };
  EXPECT_TRUE(dropped_after("boons", 1));
  EXPECT_TRUE(dropped_after("death", 1));
  EXPECT_FALSE(dropped_after("pack", 0));
}

TEST_F(Sitting, AStepThatWasOnItsWayPicksNoBoon) {
  launch(kOnTheStairs);
  key(SDL_SCANCODE_L);
  // Both are read before any time can pass.
  for (const ui::Input& input : window->handle(ui::Press{ui::typed('>')})) driver->send(input);
  EXPECT_THAT(window->handle(ui::Press{ui::typed('a')}), testing::IsEmpty());
  read_screen();
  key(SDL_SCANCODE_A);
  EXPECT_EQ(view().hero.boons.size(), 1U);
}

TEST_F(Sitting, AHoldExaminesAndAPinchZooms) {
  launch(kRoom, play::opening::NewRun{}, {360, 640});
  const Point beside = place_of(view().hero.at + Point{1, 0});
  finger(SDL_EVENT_FINGER_DOWN, beside);
  wait(milliseconds(500));
  finger(SDL_EVENT_FINGER_UP, beside);
  ASSERT_TRUE(shows<ui::ExaminePanel>());
  tap(place_of("Close"));

  const int tile = window->shown().view->tile;
  finger(SDL_EVENT_FINGER_DOWN, {150, 300}, 1);
  finger(SDL_EVENT_FINGER_DOWN, {210, 300}, 2);
  finger(SDL_EVENT_FINGER_MOTION, {250, 300}, 2);
  finger(SDL_EVENT_FINGER_UP, {250, 300}, 2);
  finger(SDL_EVENT_FINGER_UP, {150, 300}, 1);
  EXPECT_EQ(window->shown().view->tile, tile + Sprite::kSide);
  EXPECT_EQ(view().turn, 0);
}

TEST_F(Sitting, AFingerAimsWithOneTapAndShootsWithTheNext) {
  launch(room_with("#.r..@..r.#",
                   "[hero]\ngear = ['shortbow']\n[[monster]]\nmark = 'r'\nkind = 'rat'\n"));
  tap(place_of("Fire your shortbow"));
  const Point other{10 - window->model().map->cursor.value().x, 2};
  tap(place_of(other));
  EXPECT_EQ(window->model().map->cursor, other);
  EXPECT_EQ(view().turn, 0);
  tap(place_of(other));
  EXPECT_EQ(view().turn, 1);
}

TEST_F(Sitting, TheMouseDoesNotTakeTheAimWithItOnTheWayToConfirm) {
  launch(room_with("#....@..r.#",
                   "[hero]\ngear = ['shortbow']\n[[monster]]\nmark = 'r'\nkind = 'rat'\n"));
  click(place_of("Fire your shortbow"));
  hover(place_of(Point{5, 3}));
  EXPECT_EQ(window->model().map->cursor, (Point{5, 3}));
  hover(place_of("Confirm"));
  EXPECT_EQ(window->model().map->cursor, (Point{8, 2}));
}

TEST_F(Sitting, AClickOnABossesHeadIsOnTheBoss) {
  launch(room_with("#....@K...#",
                   "[hero]\nhp = 500\n[[monster]]\nmark = 'K'\nkind = 'tallow_king'\n"));
  hover(place_of(Point{6, 1}));
  EXPECT_EQ(std::get<ui::PlayPanel>(window->model().panel).tooltip.value().cell, (Point{6, 2}));
}

TEST_F(Sitting, ASecondTapOnThePacksButtonOnlyClosesIt) {
  launch(room_with("#....@....#", "[hero]\ngear = ['sword']\n"), play::opening::NewRun{},
         {360, 640});
  const Point pack = place_of("Pack");
  tap(pack);
  read_screen();
  tap(pack);
  EXPECT_TRUE(shows<ui::PlayPanel>());
  EXPECT_EQ(view().pack.size(), 1U);
}

TEST_F(Sitting, ATapThatCouldKillAsksFirst) {
  launch(room_with("#....@o...#",
                   "[hero]\nhp = 1\n[[monster]]\nmark = 'o'\nkind = 'ogre'\nstate = 'hunting'\n"));
  tap(place_of(Point{5, 1}));
  EXPECT_TRUE(shows<ui::ConfirmPanel>());
  EXPECT_EQ(view().turn, 0);
}

TEST_F(Sitting, ASeedCanBeTypedByTouch) {
  launch(kRoom, play::opening::Title{}, {360, 640});
  for (const char* name : {"Details", "Begin from a seed", "4", "7", "Erase", "2", "Go"})
    tap(place_of(name));
  EXPECT_EQ(view().seed, 42U);
}

TEST_F(Sitting, TheBarsPreviewWhatTheButtonUnderThePointerWouldCost) {
  launch();
  const auto preview = [&] { return window->model().hud->dashboard->preview; };
  hover(place_of("Shove"));
  EXPECT_EQ(preview().fatigue, view().hero.abilities.at(0).cost);
  hover(place_of("Pack"));
  EXPECT_EQ(preview(), ui::Cost{});
}

TEST_F(Sitting, ASlotThatIsDraggedStaysThereAndHasAKey) {
  launch();
  const Point third =
      window->shown().layout.hotspot_for({ui::ActionVerb::UseSlot, 2})->area.centre();
  drag(place_of("Shove"), third);
  EXPECT_EQ(place_of("Shove"), third);
  EXPECT_THAT(read("config/settings.toml"), testing::ContainsRegex("quick_slots.*shove"));
  key(SDL_SCANCODE_3, SDL_KMOD_LALT);
  EXPECT_TRUE(shows<ui::AimPanel>());
}

TEST_F(Sitting, ASwitchThatIsHeldTurnsOnceAndAHeldKeySaysSo) {
  launch();
  key(SDL_SCANCODE_F2);
  key(SDL_SCANCODE_F2, SDL_KMOD_NONE, true);
  EXPECT_FALSE(remembered.tiles);
  for (const SDL_Scancode place : {SDL_SCANCODE_R, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN}) {
    for (const bool held : {false, true}) {
      SDL_Event event{.key = {.type = SDL_EVENT_KEY_DOWN,
                              .scancode = place,
                              .key = SDL_GetKeyFromScancode(place, SDL_KMOD_NONE, true),
                              .repeat = held}};
      EXPECT_EQ(std::get<ui::Press>(window->handle(event).at(0)).repeat,
                held ? ui::Repeat::Held : ui::Repeat::No);
    }
  }
}

TEST(Timeline, IsDraggedToAnyMove) {
  const std::vector<Stop> stops = tour(ui::Device::Mouse);
  const ui::ScreenModel& model = find_by(stops, &Stop::name, "replay")->model;
  const auto& panel = std::get<ui::ReplayPanel>(model.panel);
  EXPECT_EQ(panel.move, 700);
  EXPECT_EQ(std::ranges::count(panel.milestones, true, &ui::Milestone::boss), 3);
  const Font font = *Font::load();
  const Layout layout = lay_out({model, font, Metrics::of({1280, 800}, 1, 100)});
  const Rect line = find_by(layout.hotspots, &Hotspot::name, "Timeline")->area;
  Attention attention{.pressed = line.centre()};
  for (const auto& [x, move] :
       {std::pair(0, 0), {line.centre().x, panel.last_move / 2}, {1279, panel.last_move}}) {
    const Reply reply =
        answer(Gesture{.kind = Gesture::Kind::Drag, .at = {x, 0}}, {model, layout}, attention);
    EXPECT_EQ(std::get<ui::Drag>(reply.inputs.at(0)).to, move);
  }
}

TEST(Life, StopsAfterTwentySecondsOutOfFocusOrWithMotionOff) {
  ui::ScreenModel title = tour(ui::Device::Mouse).front().model;
  const Time start = Clock::now();
  Presenter presenter(*Font::load(), {});
  presenter.resize({1280, 800}, 1, start);
  presenter.present(title, start);
  presenter.stir(start);
  EXPECT_NE(presenter.next_change(start + milliseconds(19'900)), kNever);
  EXPECT_EQ(presenter.next_change(start + milliseconds(20'000)), kNever);
  presenter.set_focused(false);
  EXPECT_EQ(presenter.next_change(start), kNever);
  presenter.set_focused(true);
  title.ambience.motion = false;
  presenter.present(title, start);
  EXPECT_EQ(presenter.next_change(start), kNever);
}

}  // namespace
}  // namespace emberdeep::window
