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

  // SDL would look at an open gamepad every millisecond, even at rest. So it is told not to, and
  // `wake` looks: often while the player is there, and seldom otherwise.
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
    Point first_;  // Of the first step, which is diagonal if the thumb was at any time.
    bool stepped_ = false;
    Time due_ = kNever;
  };

  void move_axis(const SDL_GamepadAxisEvent& event, std::vector<PadEvent>& events);
  void press(const SDL_GamepadButtonEvent& event, std::vector<PadEvent>& events);
  void take_up(SDL_JoystickID pad);
  Time next_look(bool resting) const;

  std::map<SDL_JoystickID, Owned<SDL_Gamepad, SDL_CloseGamepad>> pads_;
  SDL_JoystickID in_use_ = 0;  // These are its axes and buttons.
  std::array<int, SDL_GAMEPAD_AXIS_COUNT> axes_{};
  std::array<bool, 2> triggers_{};
  Point dpad_;
  Thumb left_{false};
  Thumb right_{true};
  Time looked_at_;
};

}  // namespace emberdeep::window
