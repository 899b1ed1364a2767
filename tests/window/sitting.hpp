#pragma once

#include <thread>

#include "base/algorithms.hpp"
#include "play/in_memory.hpp"
#include "run/run_setup.hpp"
#include "window/driver.hpp"
#include "window/tour.hpp"

namespace emberdeep::window {

// The whole game in a real window that nobody can see. A test may put events in SDL's queue, as a
// device would, and may look where the buttons are, as a player would.
struct Sitting : InMemory {
  static constexpr const char* kRoom = R"(map = """
###############
#.............#
#.............#
#......@......#
#.............#
#...........>.#
###############
"""
)";

  void launch(const std::string& scenario = kRoom, play::Opening opening = play::opening::NewRun{},
              Size size = {1000, 700}) {
    SDL_SetHintWithPriority(SDL_HINT_VIDEO_DRIVER, "dummy", SDL_HINT_OVERRIDE);
    SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, "software", SDL_HINT_OVERRIDE);
    SDL_SetHintWithPriority(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1", SDL_HINT_OVERRIDE);
    write("scene.toml", scenario);
    write("config/settings.toml", settings);
    const RunSetup setup =
        run_setup(host, *built_in().content, {.seed = "7", .scenario = "scene.toml"}).value();
    session.emplace(host, built_in(), play::Launch{std::move(opening), setup});
    window =
        Window::open(base_sprites(), {size.width, size.height}, [this](const Preferences& now) {
          remembered = now;
        }).value();
    // With no display to wait for, SDL would only sleep.
    SDL_SetRenderVSync(SDL_GetRenderer(SDL_GetWindowFromID(window_id())), 0);
    driver.emplace(*window, *session);
    settle();
  }

  void pump() {
    for (SDL_Event event; SDL_PollEvent(&event);) driver->handle(event);
    driver->iterate();
  }
  void wait(milliseconds time) {
    for (const Time end = Clock::now() + time; Clock::now() < end;
         std::this_thread::sleep_for(milliseconds(2)))
      pump();
    pump();
  }
  // Until any errand is over.
  void settle() {
    pump();
    while (session->user_interface().timeout()) wait(milliseconds(2));
  }
  void read_screen() { wait(Grace::kLength + milliseconds(20)); }

  void push(SDL_Event event) {
    event.window.windowID = window_id();
    SDL_PushEvent(&event);
    pump();
  }
  static SDL_WindowID window_id() {
    const std::unique_ptr<SDL_Window*, decltype(&SDL_free)> all(SDL_GetWindows(nullptr), SDL_free);
    return SDL_GetWindowID(*all);
  }

  void key(SDL_Scancode place, SDL_Keymod held = SDL_KMOD_NONE, bool repeat = false) {
    push({.key = {.type = SDL_EVENT_KEY_DOWN,
                  .scancode = place,
                  .key = SDL_GetKeyFromScancode(place, SDL_KMOD_NONE, true),
                  .mod = held,
                  .repeat = repeat}});
  }

  void hover(Point at) {
    push({.motion = {.type = SDL_EVENT_MOUSE_MOTION,
                     .x = static_cast<float>(at.x),
                     .y = static_cast<float>(at.y)}});
  }
  void button(SDL_EventType type, Point at, Uint8 clicks = 1) {
    push({.button = {.type = type,
                     .button = SDL_BUTTON_LEFT,
                     .clicks = clicks,
                     .x = static_cast<float>(at.x),
                     .y = static_cast<float>(at.y)}});
  }
  void click(Point at, Uint8 clicks = 1) {
    hover(at);
    button(SDL_EVENT_MOUSE_BUTTON_DOWN, at, clicks);
    button(SDL_EVENT_MOUSE_BUTTON_UP, at, clicks);
  }
  void drag(Point from, Point to) {
    button(SDL_EVENT_MOUSE_BUTTON_DOWN, from);
    hover(to);
    button(SDL_EVENT_MOUSE_BUTTON_UP, to);
  }

  void finger(SDL_EventType type, Point at, SDL_FingerID id = 1) {
    const Size size = window->shown().metrics.pixels;
    const auto part = [](int pixel, int whole) {
      return (static_cast<float>(pixel) + 0.5F) / static_cast<float>(whole);
    };
    SDL_Event event{.tfinger = {.type = type,
                                .fingerID = id,
                                .x = part(at.x, size.width),
                                .y = part(at.y, size.height),
                                .windowID = window_id()}};
    SDL_PushEvent(&event);
    pump();
  }
  void tap(Point at) {
    finger(SDL_EVENT_FINGER_DOWN, at);
    finger(SDL_EVENT_FINGER_UP, at);
  }

  const Hotspot* hotspot(const std::string& name) const {
    return find_by(window->shown().layout.hotspots, &Hotspot::name, name);
  }
  Point place_of(const std::string& name) const {
    if (hotspot(name) == nullptr) throw std::runtime_error("nothing on screen is called " + name);
    return hotspot(name)->shown().centre();
  }
  Point place_of(Point cell) const { return window->shown().view->pixels_of(cell).centre(); }
  Point last_card() const {
    Point place;
    for (const Hotspot& one : window->shown().layout.hotspots) {
      if (one.role == Hotspot::Role::Card && !is_empty(one.shown())) place = one.shown().centre();
    }
    return place;
  }

  const View& view() { return session->user_interface().context().known.view; }
  template <class Panel>
  bool shows() const {
    return window->shown().is<Panel>();
  }

  std::string settings = "motion = false\nmute = true\n";
  Preferences remembered;
  std::optional<play::Session> session;
  std::unique_ptr<Window> window;
  std::optional<Driver> driver;
};

}  // namespace emberdeep::window
