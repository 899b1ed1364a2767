#include <gmock/gmock.h>

#include "window/window.hpp"

namespace emberdeep::window {
namespace {

// A whole window that nobody can see, so that a test can hand it SDL's events.
struct UnseenWindow : testing::Test {
  UnseenWindow() {
    SDL_SetHintWithPriority(SDL_HINT_VIDEO_DRIVER, "dummy", SDL_HINT_OVERRIDE);
    SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, "software", SDL_HINT_OVERRIDE);
    window = Window::open({}, {}, [this](const Preferences& now) { remembered = now; }).value();
    window->present({.ambience = {.mute = true}});
  }

  std::vector<ui::Input> send(SDL_Event event) const { return window->handle(event); }
  std::vector<ui::Input> press(SDL_Scancode place, bool repeat) const {
    return send({.key = {.type = SDL_EVENT_KEY_DOWN,
                         .scancode = place,
                         .key = SDL_GetKeyFromScancode(place, SDL_KMOD_NONE, true),
                         .repeat = repeat}});
  }

  Preferences remembered;
  std::unique_ptr<Window> window;
};

TEST_F(UnseenWindow, SaysThatAKeyIsHeld) {
  for (const SDL_Scancode place : {SDL_SCANCODE_R, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN}) {
    EXPECT_EQ(std::get<ui::Press>(press(place, false).at(0)).repeat, ui::Repeat::No);
    EXPECT_EQ(std::get<ui::Press>(press(place, true).at(0)).repeat, ui::Repeat::Held);
  }
}

TEST_F(UnseenWindow, SaysThatEveryClickAfterTheFirstIsARepeat) {
  for (const Uint8 button : std::vector<Uint8>{SDL_BUTTON_LEFT, SDL_BUTTON_RIGHT}) {
    for (Uint8 clicks = 1; clicks <= 3; ++clicks) {
      const std::vector<ui::Input> inputs = send(
          {.button = {.type = SDL_EVENT_MOUSE_BUTTON_DOWN, .button = button, .clicks = clicks}});
      EXPECT_EQ(std::get<ui::PointAt>(inputs.at(0)).repeat,
                clicks > 1 ? ui::Repeat::Held : ui::Repeat::No);
    }
  }
}

TEST_F(UnseenWindow, ASwitchThatIsHeldTurnsOnce) {
  press(SDL_SCANCODE_F2, false);
  press(SDL_SCANCODE_F2, true);
  EXPECT_FALSE(remembered.tiles);
}

}  // namespace
}  // namespace emberdeep::window
