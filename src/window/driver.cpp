#include "window/driver.hpp"

// The program has a main of its own, since most of its commands need no window.
#define SDL_MAIN_HANDLED
#include <SDL3/SDL_main.h>

#include <array>
#include <exception>

#include "base/text.hpp"

namespace emberdeep::window {
namespace {

void push_event(SDL_EventType type) {
  SDL_Event event{};
  event.type = type;
  SDL_PushEvent(&event);
}

// SDL calls this on its timer thread. The 0 means that it is not to be called again.
Uint32 on_timer(void* /*data*/, SDL_TimerID /*timer*/, Uint32 /*interval*/) {
  push_event(SDL_EVENT_USER);
  return 0;
}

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

Driver::Driver(Window& window, play::Session& session) : window_(&window), session_(&session) {
  SDL_SetHint(SDL_HINT_MAIN_CALLBACK_RATE, "waitevent");
  session.user_interface().update(ui::UseDevice{window.device()});
  // The window's sprites were made for this content, and beginning may already change it.
  follow_mods();
  session.begin();
  present();
  wake_at(Clock::now());
}

SDL_AppResult Driver::handle(SDL_Event& event) {
  if (session_->is_over()) return SDL_APP_SUCCESS;
  for (const ui::Input& input : window_->handle(event)) send(input);
  return result();
}

// This comes after all waiting events, so keys never queue up behind pictures.
SDL_AppResult Driver::iterate() {
  if (session_->is_over()) return SDL_APP_SUCCESS;
  if (Clock::now() >= window_->next_wake()) {
    for (const ui::Input& input : window_->wake()) send(input);
    if (session_->is_over()) return SDL_APP_SUCCESS;
  }
  // On a slow renderer, a journey skips pictures rather than crawl.
  const auto timeout = session_->timeout();
  const bool hurried = timeout && *timeout < kFrameGap && window_->is_behind();
  if (!hurried && Clock::now() >= window_->next_picture()) window_->draw();
  if (hurried || Clock::now() >= idle_at_) send(ui::Idle{});
  wake_at(hurried ? Clock::now()
                  : std::min({idle_at_, window_->next_picture(), window_->next_wake()}));
  return result();
}

void Driver::send(const ui::Input& input) {
  session_->update(input);
  present();
}

void Driver::follow_mods() {
  const ModdedContent& modded = session_->modded();
  if (std::exchange(drawn_for_, modded.content) == modded.content) return;
  if (modded.mods.empty() && !window_->has_modded_art()) return;
  Result<play::Art> art = session_->art();
  if (!art) {
    session_->user_interface().announce(first_line(art.error().message));
    art = play::Art{sprites_with({}, *modded.content).value_or(Sprites()), music_with({}).value()};
  }
  window_->set_art(std::move(*art), !modded.mods.empty());
}

void Driver::present() {
  if (session_->is_over()) return;
  follow_mods();
  window_->present(session_->user_interface().model());
  const auto timeout = session_->timeout();
  idle_at_ = timeout ? Clock::now() + *timeout : kNever;
}

void Driver::wake_at(Time time) {
  SDL_RemoveTimer(std::exchange(timer_, 0));
  if (time == kNever) return;
  const Time now = Clock::now();
  if (time <= now) {
    push_event(SDL_EVENT_USER);
  } else {
    const milliseconds wait = std::chrono::ceil<milliseconds>(time - now);
    timer_ = SDL_AddTimer(static_cast<Uint32>(wait.count()), on_timer, nullptr);
  }
}

SDL_AppResult Driver::result() const {
  return session_->is_over() ? SDL_APP_SUCCESS : SDL_APP_CONTINUE;
}

void run_main_callbacks(std::unique_ptr<Window> window, play::Session& session,
                        std::function<void()> before_quit) {
  AppState app{.window = std::move(window), .before_quit = std::move(before_quit)};
  app.driver.emplace(*app.window, session);
  // SDL hands the first callback nothing but these arguments, and does not read them itself.
  std::array<char*, 2> arguments{reinterpret_cast<char*>(&app), nullptr};
  SDL_EnterAppMainCallbacks(1, arguments.data(), app_init, app_iterate, app_event, app_quit);
  if (app.thrown) std::rethrow_exception(app.thrown);
}

void request_close() {
  push_event(SDL_EVENT_QUIT);
}

}  // namespace emberdeep::window
