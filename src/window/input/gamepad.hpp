#pragma once

// Turns every gamepad that is plugged in into presses and steps.
//
// A diagonal is two buttons of the d-pad, which never go down at quite the same instant, and a
// stick passes through other directions on its way. So a step waits a moment for the thumb to
// settle, and then repeats like a held key.

#include <map>
#include <optional>
#include <variant>
#include <vector>

#include "ui/input/input.hpp"
#include "window/clock.hpp"
#include "window/sdl.hpp"

namespace emberdeep::window {

struct PadStep {
  Point way;
  bool right_stick = false;
  ui::Repeat repeat = ui::Repeat::No;
};

using PadEvent = std::variant<ui::PadButton, PadStep>;

class Gamepads {
 public:
  std::vector<PadEvent> read(const SDL_Event& event, Time now);

  // SDL would poll an open gamepad every millisecond, even at rest. So it is told not to, and
  // `wake` polls instead: often while the player is active, and seldom otherwise.
  Time deadline(bool resting) const;
  std::vector<PadEvent> wake(Time now, bool resting);

 private:
  class Thumb {
   public:
    explicit Thumb(bool right) : right_(right) {}
    void lean(Point way, Time now, std::vector<PadEvent>& events);
    void wake(Time now, std::vector<PadEvent>& events);
    Time due() const { return due_; }
    bool is_leaning() const { return way_ != Point{}; }

   private:
    bool right_;
    Point way_;
    Point first_;  // The way of the first step, which is diagonal if the thumb ever was.
    bool stepped_ = false;
    Time due_ = kNever;
  };

  void move_axis(const SDL_GamepadAxisEvent& event, std::vector<PadEvent>& events);
  void press(const SDL_GamepadButtonEvent& event, std::vector<PadEvent>& events);
  void switch_to(SDL_JoystickID pad);
  Time next_poll(bool resting) const;

  std::map<SDL_JoystickID, Owned<SDL_Gamepad, SDL_CloseGamepad>> pads_;
  SDL_JoystickID in_use_ = 0;  // The gamepad whose axes and buttons are held below.
  std::array<int, SDL_GAMEPAD_AXIS_COUNT> axes_{};
  std::array<bool, 2> triggers_{};
  Point dpad_;
  Thumb left_{false};
  Thumb right_{true};
  Time polled_at_;
};

}  // namespace emberdeep::window
