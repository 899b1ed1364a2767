#pragma once

#include <functional>
#include <memory>

#include "play/session.hpp"
#include "window/window.hpp"

// Joins a window to a session, with no loop of its own.
//
// A browser never lets a program block, so SDL keeps the loop and calls back: once for each event,
// and then once to iterate. Left alone it would iterate flat out. Told to wait for events, it
// sleeps, and whatever is due at a certain time becomes an event, by way of a timer:
//
//   key, mouse, resize --> handle  --> the session --> a new screen
//   the timer ----------> iterate --> draws, and sends Idle, if either is due; sets the timer
//
// With nothing due there is no timer, so an idle window uses no CPU.
namespace emberdeep::window {

class Driver {
 public:
  // Begins the session. It and the window must outlive the driver.
  Driver(Window& window, play::Session& session);
  Driver(const Driver&) = delete;
  Driver& operator=(const Driver&) = delete;
  Driver(Driver&&) = delete;
  Driver& operator=(Driver&&) = delete;
  ~Driver() { SDL_RemoveTimer(timer_); }

  // These are SDL_AppEvent and SDL_AppIterate.
  SDL_AppResult handle(SDL_Event& event);
  SDL_AppResult iterate();

  // For an input that did not come through SDL. `iterate` must follow.
  void send(const ui::Input& input);

 private:
  void follow_mods();
  void present();
  void wake_at(Time time);
  SDL_AppResult result() const;

  Window* window_;
  play::Session* session_;
  Time idle_at_ = kNever;
  SDL_TimerID timer_ = 0;
};

// Lets SDL call a driver until the session is over. `before_quit` is called while SDL still works.
void run_main_callbacks(std::unique_ptr<Window> window, play::Session& session,
                        std::function<void()> before_quit);

// Closes the open window as its button would. Any thread may call it.
void request_close();

}  // namespace emberdeep::window
