#include "window/pointer.hpp"

#include <cmath>
#include <utility>

namespace emberdeep::window {
namespace {

constexpr Uint64 kFocusClickNs = 100'000'000;

Point pixel_at(float x, float y) {
  return {static_cast<int>(x), static_cast<int>(y)};
}

}  // namespace

std::optional<PointerEvent> Pointer::read(const SDL_Event& event) {
  switch (event.type) {
    case SDL_EVENT_WINDOW_FOCUS_LOST:
      away_ = true;
      return std::nullopt;
    case SDL_EVENT_WINDOW_FOCUS_GAINED:
      if (std::exchange(away_, false)) settled_at_ = event.common.timestamp + kFocusClickNs;
      return std::nullopt;
    case SDL_EVENT_MOUSE_MOTION:
      return PointerEvent{cells::Gesture::Hover, pixel_at(event.motion.x, event.motion.y)};
    case SDL_EVENT_MOUSE_BUTTON_DOWN:
      return click(event.button);
    case SDL_EVENT_MOUSE_WHEEL:
      return roll(event.wheel);
    default:
      return std::nullopt;
  }
}

// Systems differ on whether the focus comes before the click that gave it, or after.
std::optional<PointerEvent> Pointer::click(const SDL_MouseButtonEvent& event) {
  if (std::exchange(away_, false) || event.timestamp < settled_at_) return std::nullopt;
  const Point pixel = pixel_at(event.x, event.y);
  const ui::Repeat repeat = event.clicks > 1 ? ui::Repeat::Held : ui::Repeat::No;
  if (event.button == SDL_BUTTON_LEFT) return PointerEvent{cells::Gesture::Click, pixel, repeat};
  if (event.button == SDL_BUTTON_RIGHT)
    return PointerEvent{cells::Gesture::RightClick, pixel, repeat};
  return std::nullopt;
}

std::optional<PointerEvent> Pointer::roll(const SDL_MouseWheelEvent& event) {
  wheel_turned_ += event.y;
  if (std::abs(wheel_turned_) < 1) return std::nullopt;
  const bool up = std::exchange(wheel_turned_, 0.0F) > 0;
  return PointerEvent{up ? cells::Gesture::WheelUp : cells::Gesture::WheelDown,
                      pixel_at(event.mouse_x, event.mouse_y)};
}

}  // namespace emberdeep::window
