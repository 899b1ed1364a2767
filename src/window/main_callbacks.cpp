// Hands a Driver to SDL's own loop, through the four C callbacks that it takes.

// The program has a main of its own, since most of its commands need no window.
#define SDL_MAIN_HANDLED
#include <SDL3/SDL_main.h>

#include <array>
#include <exception>

#include "window/driver.hpp"

namespace emberdeep::window {
namespace {

// What the four callbacks share.
struct AppState {
  std::unique_ptr<Window> window;
  std::optional<Driver> driver;
  std::function<void()> before_quit;
  std::exception_ptr thrown;
};

// An exception must not unwind through SDL's C, so it is carried round.
SDL_AppResult call_driver(void* state, const auto& call) {
  AppState& app = *static_cast<AppState*>(state);
  try {
    return call(*app.driver);
  } catch (...) {
    app.thrown = std::current_exception();
    return SDL_APP_FAILURE;
  }
}

SDL_AppResult app_init(void** state, int /*argc*/, char** argv) {
  *state = argv[0];
  return SDL_APP_CONTINUE;
}

SDL_AppResult app_iterate(void* state) {
  return call_driver(state, [](Driver& driver) { return driver.iterate(); });
}

SDL_AppResult app_event(void* state, SDL_Event* event) {
  return call_driver(state, [event](Driver& driver) { return driver.handle(*event); });
}

void app_quit(void* state, SDL_AppResult /*result*/) {
  AppState& app = *static_cast<AppState*>(state);
  app.before_quit();
  app.driver.reset();
  app.window.reset();
}

}  // namespace

void run_main_callbacks(std::unique_ptr<Window> window, play::Session& session,
                        std::function<void()> before_quit) {
  AppState app{.window = std::move(window), .before_quit = std::move(before_quit)};
  app.driver.emplace(*app.window, session);
  // SDL hands the first callback nothing but these arguments, and does not read them itself.
  std::array<char*, 2> arguments{reinterpret_cast<char*>(&app), nullptr};
  SDL_EnterAppMainCallbacks(1, arguments.data(), app_init, app_iterate, app_event, app_quit);
  if (app.thrown) std::rethrow_exception(app.thrown);
}

}  // namespace emberdeep::window
