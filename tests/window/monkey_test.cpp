#include <cstdlib>
#include <set>

#include "base/rng.hpp"
#include "window/sitting.hpp"

namespace emberdeep::window {
namespace {

// Presses things at random, in a window that keeps changing size. EMBERDEEP_SITUATIONS=N does so
// N times as long.
struct WindowMonkey : Sitting {
  void act(Rng& rng) {
    const Size size = window->shown().metrics.pixels;
    const auto anywhere = [&] {
      return Point{rng.between(0, size.width - 1), rng.between(0, size.height - 1)};
    };
    const std::vector<Hotspot>& hotspots = window->shown().layout.hotspots;
    Point place = anywhere();
    if (!hotspots.empty() && rng.between(0, 3) > 0) {
      const Hotspot& picked = hotspots[rng.between(0, count_of(hotspots) - 1)];
      place = picked.shown().centre();
    }
    const int kind = rng.between(0, 11);
    if (kind < 3) click(place);
    if (kind == 3 || kind == 4) tap(place);
    if (kind == 5) drag(place, anywhere());
    if (kind == 6)
      push({.wheel = {.type = SDL_EVENT_MOUSE_WHEEL,
                      .y = rng.between(0, 1) == 0 ? -1.0F : 1.0F,
                      .mouse_x = static_cast<float>(place.x),
                      .mouse_y = static_cast<float>(place.y)}});
    if (kind == 7)
      key(static_cast<SDL_Scancode>(rng.between(SDL_SCANCODE_A, SDL_SCANCODE_SLASH)),
          rng.between(0, 3) == 0 ? SDL_KMOD_LSHIFT : SDL_KMOD_NONE);
    if (kind == 8 || kind == 9) {
      const auto which = static_cast<Uint8>(rng.between(0, SDL_GAMEPAD_BUTTON_DPAD_RIGHT));
      push({.gbutton = {.type = SDL_EVENT_GAMEPAD_BUTTON_DOWN, .button = which, .down = true}});
      push({.gbutton = {.type = SDL_EVENT_GAMEPAD_BUTTON_UP, .button = which}});
    }
    if (kind == 10) key(SDL_SCANCODE_ESCAPE);
    if (kind == 11) {
      // A browser allows any size at all.
      SDL_Window* own = SDL_GetWindowFromID(window_id());
      SDL_SetWindowMinimumSize(own, 1, 1);
      SDL_SetWindowSize(own, rng.between(1, 900), rng.between(1, 700));
      pump();
    }
  }
};

TEST_F(WindowMonkey, FindsNothingThatBreaksIt) {
  const char* wanted = std::getenv("EMBERDEEP_SITUATIONS");
  settings = "mute = true\n";
  std::set<std::size_t> panels;
  for (int seed = 0; seed < 2 * (wanted != nullptr ? std::stoi(wanted) : 1); ++seed) {
    launch(kRoom, seed % 2 == 0 ? play::Opening(play::opening::NewRun{}) : play::opening::Title{},
           {640, 480});
    Rng rng(seed, "monkey");
    for (int left = 150; left > 0 && !session->is_over(); --left) {
      act(rng);
      window->draw();
      panels.insert(window->model().panel.index());
    }
    EXPECT_EQ(session->outcome(), Failure());
    driver.reset();
    window.reset();
  }
  EXPECT_GE(panels.size(), 3U);
}

}  // namespace
}  // namespace emberdeep::window
