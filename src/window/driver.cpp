#include "window/driver.hpp"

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

}  // namespace

Driver::Driver(Window& window, play::Session& session) : window_(&window), session_(&session) {
  SDL_SetHint(SDL_HINT_MAIN_CALLBACK_RATE, "waitevent");
  session.user_interface().update(ui::UseDevice{window.device()});
  // This comes first, since beginning a saved run may change the mods that the window was made for.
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
  std::shared_ptr<const Content> source = modded.mods.empty() ? nullptr : modded.content;
  if (source == window_->art_source()) return;
  Result<play::Art> art = session_->art();
  if (!art) {
    session_->user_interface().announce(first_line(art.error().message));
    art = play::Art{sprites_with({}, *modded.content).value_or(Sprites()), music_with({}).value()};
  }
  window_->set_art(std::move(*art), std::move(source));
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

void request_close() {
  push_event(SDL_EVENT_QUIT);
}

}  // namespace emberdeep::window
