// Each device by itself, from the title to floor 2.

#include "window/sitting.hpp"

namespace emberdeep::window {
namespace {

constexpr const char* kFirstFloor = R"(map = """
#################
#...#.....#.....#
#.@.+..s..+.r.>.#
#...#.....#.....#
#################
"""
[hero]
hp = 200
[[item]]
mark = "s"
kind = "sword"
[[monster]]
mark = "r"
kind = "rat"
hp = 1
)";

struct OneDevice : Sitting {
  void play_by_pointer(const std::function<void(Point)>& point_at, bool confirms_cards) {
    // A second press in the same place at once would be a double click.
    const auto press = [&](Point at) {
      wait(milliseconds(at == last ? 310 : 0));
      point_at(last = at);
      settle();
    };
    press(place_of("Rogue"));
    press(place_of("New run"));
    ASSERT_TRUE(shows<ui::PlayPanel>());
    EXPECT_EQ(view().hero.hero_class, built_in().content->lexicon.find<ClassKind>("rogue"));
    press(place_of(Point{3, 1}));
    EXPECT_EQ(view().hero.at, (Point{3, 1}));
    for (int left = 10; left > 0 && view().pack.empty(); --left) press(place_of("Explore"));
    press(place_of("Pack"));
    press(place_of("Equip"));
    EXPECT_TRUE(view().equipped(Category::Weapon));
    for (int left = 30; left > 0 && view().depth == 1; --left) {
      std::string wanted = view().monsters.empty() ? "Explore" : "Fight";
      if (view().kills > 0 && hotspot("To stairs") != nullptr) wanted = "To stairs";
      press(place_of(hotspot("Descend") != nullptr ? "Descend" : wanted));
    }
    read_screen();
    press(last_card());
    if (confirms_cards) press(place_of("Take it"));
    expect_arrival();
  }

  void expect_arrival() {
    EXPECT_EQ(view().depth, 2);
    EXPECT_EQ(view().kills, 1);
    EXPECT_EQ(view().hero.boons.size(), 1U);
    EXPECT_TRUE(shows<ui::PlayPanel>());
  }

  Point last;
};

TEST_F(OneDevice, TheMouseReachesFloor2) {
  launch(kFirstFloor, play::opening::Title{});
  play_by_pointer([&](Point at) { click(at); }, false);
}

TEST_F(OneDevice, TouchReachesFloor2OnAPhone) {
  launch(kFirstFloor, play::opening::Title{}, {360, 640});
  play_by_pointer([&](Point at) { tap(at); }, true);
}

struct VirtualPad : OneDevice {
  void plug_in() {
    SDL_VirtualJoystickDesc description;
    SDL_INIT_INTERFACE(&description);
    description.type = SDL_JOYSTICK_TYPE_GAMEPAD;
    description.naxes = SDL_GAMEPAD_AXIS_COUNT;
    description.nbuttons = SDL_GAMEPAD_BUTTON_DPAD_RIGHT + 1;
    id = SDL_AttachVirtualJoystick(&description);
    pump();
    ASSERT_TRUE(joystick()) << "the window has not opened it";
    report();
  }
  SDL_Joystick* joystick() const { return SDL_GetJoystickFromID(id); }
  void report() {
    SDL_UpdateJoysticks();
    pump();
  }

  void press(std::initializer_list<SDL_GamepadButton> together) {
    for (const bool down : {true, false}) {
      for (const SDL_GamepadButton one : together)
        SDL_SetJoystickVirtualButton(joystick(), one, down);
      SDL_UpdateJoysticks();
    }
    settle();
  }
  void press(SDL_GamepadButton one) { press({one}); }
  void flick(SDL_GamepadAxis across, Point way) {
    for (const int reach : {30'000, 0}) {
      SDL_SetJoystickVirtualAxis(joystick(), across, static_cast<Sint16>(way.x * reach));
      SDL_SetJoystickVirtualAxis(joystick(), across + 1, static_cast<Sint16>(way.y * reach));
      SDL_UpdateJoysticks();
    }
    settle();
  }
  void pull(SDL_GamepadAxis trigger) {
    for (const Sint16 value : {Sint16{SDL_JOYSTICK_AXIS_MAX}, Sint16{SDL_JOYSTICK_AXIS_MIN}}) {
      SDL_SetJoystickVirtualAxis(joystick(), trigger, value);
      SDL_UpdateJoysticks();
    }
    settle();
  }

  SDL_JoystickID id = 0;
};

TEST_F(VirtualPad, ReachesFloor2) {
  launch(kFirstFloor, play::opening::Title{});
  ASSERT_NO_FATAL_FAILURE(plug_in());
  press(SDL_GAMEPAD_BUTTON_SOUTH);
  ASSERT_TRUE(shows<ui::PlayPanel>());
  for (int left = 10; left > 0 && view().pack.empty(); --left) press(SDL_GAMEPAD_BUTTON_NORTH);
  press(SDL_GAMEPAD_BUTTON_BACK);
  press(SDL_GAMEPAD_BUTTON_WEST);
  EXPECT_TRUE(view().equipped(Category::Weapon));
  for (int left = 30; left > 0 && view().depth == 1; --left) {
    const SDL_GamepadButton onward =
        view().kills > 0 ? SDL_GAMEPAD_BUTTON_SOUTH : SDL_GAMEPAD_BUTTON_NORTH;
    press(view().monsters.empty() ? onward : SDL_GAMEPAD_BUTTON_WEST);
  }
  read_screen();
  const std::optional<BoonKind> second = view().choice.value().options.at(1).boon;
  press(SDL_GAMEPAD_BUTTON_DPAD_RIGHT);
  press(SDL_GAMEPAD_BUTTON_SOUTH);
  expect_arrival();
  EXPECT_EQ(view().hero.boons.at(0), second);
}

TEST_F(VirtualPad, StepsEightWaysByStickOrPadAndMayBeUnplugged) {
  launch();
  ASSERT_NO_FATAL_FAILURE(plug_in());
  for (const Point way : kEightWays) {
    const Point from = view().hero.at;
    flick(SDL_GAMEPAD_AXIS_LEFTX, way);
    EXPECT_EQ(view().hero.at, from + way);
  }
  const Point from = view().hero.at;
  press({SDL_GAMEPAD_BUTTON_DPAD_UP, SDL_GAMEPAD_BUTTON_DPAD_LEFT});
  EXPECT_EQ(view().hero.at, from + (Point{-1, -1}));
  flick(SDL_GAMEPAD_AXIS_RIGHTX, {0, 1});
  EXPECT_EQ(view().hero.flame, Flame::Low);

  SDL_DetachVirtualJoystick(id);
  pump();
  ASSERT_NO_FATAL_FAILURE(plug_in());
  press(SDL_GAMEPAD_BUTTON_DPAD_DOWN);
  EXPECT_EQ(view().hero.at, from + (Point{-1, 0}));
}

TEST_F(VirtualPad, AStickThatWobblesAtHalfWayTakesOneStep) {
  launch();
  ASSERT_NO_FATAL_FAILURE(plug_in());
  const Point from = view().hero.at;
  for (const int reach : {0, 17'000, 16'000, 17'000, 16'000, 17'000, 0}) {
    SDL_SetJoystickVirtualAxis(joystick(), SDL_GAMEPAD_AXIS_LEFTX, static_cast<Sint16>(reach));
    SDL_UpdateJoysticks();
  }
  settle();
  EXPECT_EQ(view().hero.at, from + (Point{1, 0}));
}

TEST(Dpad, RepeatsOnlyWhatIsStillHeld) {
  Gamepads pads;
  const Time start = Clock::now();
  for (const auto& [button, down] : {std::pair(SDL_GAMEPAD_BUTTON_DPAD_RIGHT, true),
                                     {SDL_GAMEPAD_BUTTON_DPAD_UP, true},
                                     {SDL_GAMEPAD_BUTTON_DPAD_UP, false}}) {
    pads.read(
        {.gbutton = {.type = down ? SDL_EVENT_GAMEPAD_BUTTON_DOWN : SDL_EVENT_GAMEPAD_BUTTON_UP,
                     .button = static_cast<Uint8>(button),
                     .down = down}},
        start);
  }
  const auto step_at = [&](int time) {
    return std::get<PadStep>(pads.wake(start + milliseconds(time), false).at(0));
  };
  EXPECT_EQ(step_at(60).way, (Point{1, -1}));
  const PadStep next = step_at(400);
  EXPECT_EQ(next.way, (Point{1, 0}));
  EXPECT_EQ(next.repeat, ui::Repeat::Held);
}

TEST_F(VirtualPad, AimsByCycling) {
  launch(
      "map = '''\n#########\n#r..@..r#\n#########\n'''\n[hero]\ngear = "
      "['shortbow']\n[[monster]]\nmark = 'r'\nkind = 'rat'\n");
  ASSERT_NO_FATAL_FAILURE(plug_in());
  press(SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER);
  pull(SDL_GAMEPAD_AXIS_RIGHT_TRIGGER);
  ASSERT_TRUE(shows<ui::AimPanel>());
  const ui::MapModel first = *window->model().map;
  EXPECT_EQ(first.captions.size(), 2U);
  EXPECT_TRUE(first.cells[first.cursor.value()].in_range);
  press(SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER);
  EXPECT_EQ(window->model().map->cursor, (Point{8 - first.cursor->x, 1}));
  pull(SDL_GAMEPAD_AXIS_RIGHT_TRIGGER);
  EXPECT_EQ(view().turn, 1);
}

// Walks the focus over the screen, in every direction from every place that it gets to.
TEST(PadFocus, ReachesEveryButtonOfTheTitleAndEveryKeyOnScreen) {
  const Font font = *Font::load();
  for (const Stop& stop : tour(ui::Device::Gamepad)) {
    if (stop.name != "title" && stop.name != "seed") continue;
    for (const Size size : {Size{360, 640}, Size{640, 360}, Size{1280, 800}}) {
      const Layout layout =
          lay_out({stop.model, font, Metrics::of(size, 1, 100), ui::Device::Gamepad});
      const Shown shown{stop.model, layout};
      std::vector<ui::ActionId> reached{focus_of(shown, {})->id};
      for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const Point way : kFourWays) {
          Attention attention{.focus = reached[next]};
          answer(PadStep{way}, shown, attention);
          if (!contains(reached, attention.focus)) reached.push_back(attention.focus);
        }
      }
      for (const Hotspot& hotspot : layout.hotspots)
        EXPECT_TRUE(contains(reached, hotspot.id)) << hotspot.name;
    }
  }
}

}  // namespace
}  // namespace emberdeep::window
