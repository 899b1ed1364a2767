#pragma once

// Turns the mouse and fingers into gestures.
//
// What a press means is known only later. If it moves it is a drag, if it stays it is a hold, if a
// second finger joins it is a pinch, and only if it ends as none of those is it a tap. So nothing
// acts on the way down, and a drag can never walk the hero.

#include <map>
#include <optional>
#include <vector>

#include "ui/input/input.hpp"
#include "window/clock.hpp"
#include "window/sdl.hpp"

namespace emberdeep::window {

struct Gesture {
  enum class Kind : std::uint8_t {
    Hover,
    Leave,    // The mouse has left the window.
    Down,     // A tap, a hold or a drag begins.
    Tap,      // Or a click.
    Examine,  // A hold, or a right click.
    Drag,
    Drop,
    Roll,  // `by.y` is 1 for a notch away from the player.
    Zoom,  // `by.y` is 1 for fingers that spread.
  };

  Kind kind{};
  ui::Device device = ui::Device::Mouse;
  Point at;
  Point by;  // How far it has moved since the last gesture.
  ui::Repeat repeat = ui::Repeat::No;
};

class Pointer {
 public:
  // The event is in the renderer's coordinates. `slop` is how far a tap may wander, in pixels.
  std::vector<Gesture> read(const SDL_Event& event, int slop, Time now);

  // A finger that stays down becomes a hold at this time.
  Time deadline() const;
  std::vector<Gesture> wake(Time now);

 private:
  struct Contact {
    ui::Device device{};
    Point start;
    Point last;
    Time since;
    bool dragging = false;
  };

  std::vector<Gesture> press(ui::Device device, Point at, Time now);
  std::vector<Gesture> move(Point at, int slop);
  std::vector<Gesture> release(ui::Repeat repeat);
  std::vector<Gesture> click(const SDL_MouseButtonEvent& event, Time now);
  std::vector<Gesture> roll(const SDL_MouseWheelEvent& event);
  std::vector<Gesture> touch(const SDL_TouchFingerEvent& event, int slop, Time now);
  std::vector<Gesture> pinch();
  double spread() const;

  std::optional<Contact> contact_;
  std::map<SDL_FingerID, Point> fingers_;
  double pinched_at_ = 0;  // The fingers' spread at the last step of zoom.
  Point last_tap_;
  Time last_tap_time_;
  bool away_ = false;  // Another window has the focus.
  Uint64 clicks_count_from_ =
      0;                    // A click before this time is the one that brought the focus back.
  float wheel_turned_ = 0;  // A touchpad sends parts of a notch.
};

}  // namespace emberdeep::window
