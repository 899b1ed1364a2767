#pragma once

#include <optional>

#include "cells/events.hpp"
#include "window/sdl.hpp"

namespace emberdeep::window {

struct PointerEvent {
  cells::Gesture gesture{};
  Point pixel;
  ui::Repeat repeat = ui::Repeat::No;
};

// Turns mouse events, already in the renderer's coordinates, into gestures.
class Pointer {
 public:
  std::optional<PointerEvent> read(const SDL_Event& event);

 private:
  std::optional<PointerEvent> click(const SDL_MouseButtonEvent& event);
  std::optional<PointerEvent> roll(const SDL_MouseWheelEvent& event);

  bool away_ = false;       // Another window has the focus.
  Uint64 settled_at_ = 0;   // A click before this time is the one that brought the focus back.
  float wheel_turned_ = 0;  // A touchpad sends parts of a notch.
};

}  // namespace emberdeep::window
