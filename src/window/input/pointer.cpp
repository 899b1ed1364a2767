#include "window/input/pointer.hpp"

#include <cmath>
#include <utility>

namespace emberdeep::window {
namespace {

using Kind = Gesture::Kind;
using ui::Device;

constexpr Uint64 kFocusClickNs = 100'000'000;
constexpr milliseconds kHoldTime{450};
constexpr milliseconds kDoubleTapTime{300};
constexpr double kSpreadPerZoom = 1.3;

Point pixel_at(float x, float y) {
  return {static_cast<int>(x), static_cast<int>(y)};
}

}  // namespace

std::vector<Gesture> Pointer::read(const SDL_Event& event, int slop, Time now) {
  switch (event.type) {
    case SDL_EVENT_WINDOW_FOCUS_LOST:
      away_ = true;
      contact_.reset();
      fingers_.clear();
      return {};
    case SDL_EVENT_WINDOW_FOCUS_GAINED:
      if (std::exchange(away_, false)) clicks_count_from_ = event.common.timestamp + kFocusClickNs;
      return {};
    case SDL_EVENT_WINDOW_MOUSE_LEAVE:
      return {{Kind::Leave}};
    case SDL_EVENT_MOUSE_MOTION: {
      const Point at = pixel_at(event.motion.x, event.motion.y);
      if (!contact_) return {{Kind::Hover, Device::Mouse, at}};
      return contact_->device == Device::Mouse ? move(at, slop) : std::vector<Gesture>{};
    }
    case SDL_EVENT_MOUSE_BUTTON_DOWN:
    case SDL_EVENT_MOUSE_BUTTON_UP:
      return click(event.button, now);
    case SDL_EVENT_MOUSE_WHEEL:
      return roll(event.wheel);
    case SDL_EVENT_FINGER_DOWN:
    case SDL_EVENT_FINGER_MOTION:
    case SDL_EVENT_FINGER_UP:
    case SDL_EVENT_FINGER_CANCELED:
      return touch(event.tfinger, slop, now);
    default:
      return {};
  }
}

Time Pointer::deadline() const {
  const bool still = contact_ && contact_->device == Device::Touch && !contact_->dragging;
  return still ? contact_->since + kHoldTime : kNever;
}

std::vector<Gesture> Pointer::wake(Time now) {
  if (now < deadline()) return {};
  return {{Kind::Examine, Device::Touch, std::exchange(contact_, {})->start}};
}

std::vector<Gesture> Pointer::press(Device device, Point at, Time now) {
  contact_ = {device, at, at, now};
  return {{Kind::Down, device, at}};
}

std::vector<Gesture> Pointer::move(Point at, int slop) {
  if (!contact_) return {};
  contact_->dragging = contact_->dragging || distance(at, contact_->start) > slop;
  if (!contact_->dragging) return {};
  return {{Kind::Drag, contact_->device, at, at - std::exchange(contact_->last, at)}};
}

std::vector<Gesture> Pointer::release(ui::Repeat repeat) {
  if (!contact_) return {};
  const Contact ended = *std::exchange(contact_, {});
  if (ended.dragging) return {{Kind::Drop, ended.device, ended.last}};
  return {{Kind::Tap, ended.device, ended.start, {}, repeat}};
}

// Systems differ on whether the focus comes before the click that gave it, or after.
std::vector<Gesture> Pointer::click(const SDL_MouseButtonEvent& event, Time now) {
  const ui::Repeat repeat = event.clicks > 1 ? ui::Repeat::Held : ui::Repeat::No;
  if (event.type == SDL_EVENT_MOUSE_BUTTON_UP)
    return event.button == SDL_BUTTON_LEFT ? release(repeat) : std::vector<Gesture>{};
  if (std::exchange(away_, false) || event.timestamp < clicks_count_from_) return {};
  const Point at = pixel_at(event.x, event.y);
  if (event.button == SDL_BUTTON_LEFT) return press(Device::Mouse, at, now);
  if (event.button == SDL_BUTTON_RIGHT) return {{Kind::Examine, Device::Mouse, at, {}, repeat}};
  return {};
}

std::vector<Gesture> Pointer::roll(const SDL_MouseWheelEvent& event) {
  wheel_turned_ += event.y;
  if (std::abs(wheel_turned_) < 1) return {};
  const int notch = std::exchange(wheel_turned_, 0.0F) > 0 ? 1 : -1;
  return {{Kind::Roll, Device::Mouse, pixel_at(event.mouse_x, event.mouse_y), {0, notch}}};
}

std::vector<Gesture> Pointer::touch(const SDL_TouchFingerEvent& event, int slop, Time now) {
  const Point at = pixel_at(event.x, event.y);
  if (event.type == SDL_EVENT_FINGER_DOWN) {
    fingers_[event.fingerID] = at;
    if (fingers_.size() == 1) return press(Device::Touch, at, now);
    contact_.reset();
    pinched_at_ = spread();
    return {};
  }
  if (!fingers_.contains(event.fingerID)) return {};
  if (event.type == SDL_EVENT_FINGER_MOTION) {
    fingers_[event.fingerID] = at;
    return fingers_.size() == 1 ? move(at, 2 * slop) : pinch();
  }
  fingers_.erase(event.fingerID);
  if (event.type == SDL_EVENT_FINGER_CANCELED) contact_.reset();
  const bool again = now - last_tap_time_ < kDoubleTapTime && distance(at, last_tap_) <= 3 * slop;
  last_tap_ = at;
  last_tap_time_ = now;
  return release(again ? ui::Repeat::Held : ui::Repeat::No);
}

std::vector<Gesture> Pointer::pinch() {
  const double ratio = spread() / pinched_at_;
  if (ratio < kSpreadPerZoom && ratio > 1 / kSpreadPerZoom) return {};
  pinched_at_ = spread();
  return {{Kind::Zoom, Device::Touch, fingers_.begin()->second, {0, ratio > 1 ? 1 : -1}}};
}

double Pointer::spread() const {
  return 1 + std::sqrt(distance_squared(fingers_.begin()->second, fingers_.rbegin()->second));
}

}  // namespace emberdeep::window
