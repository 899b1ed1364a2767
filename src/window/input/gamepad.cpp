#include "window/input/gamepad.hpp"

#include "base/algorithms.hpp"

namespace emberdeep::window {
namespace {

constexpr milliseconds kSettleTime{50};
constexpr milliseconds kFirstRepeat{280};
constexpr milliseconds kRepeatTime{130};
constexpr int kHalfWay = SDL_JOYSTICK_AXIS_MAX / 2;

// In the order of ui::PadButton. The triggers are axes.
constexpr std::array kSdlButtons{
    SDL_GAMEPAD_BUTTON_SOUTH,   SDL_GAMEPAD_BUTTON_EAST,          SDL_GAMEPAD_BUTTON_WEST,
    SDL_GAMEPAD_BUTTON_NORTH,   SDL_GAMEPAD_BUTTON_LEFT_SHOULDER, SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER,
    SDL_GAMEPAD_BUTTON_INVALID, SDL_GAMEPAD_BUTTON_INVALID,       SDL_GAMEPAD_BUTTON_START,
    SDL_GAMEPAD_BUTTON_BACK,    SDL_GAMEPAD_BUTTON_LEFT_STICK,    SDL_GAMEPAD_BUTTON_RIGHT_STICK};

// Rounds the stick's angle to one of eight directions, or of four. A stick that leans must come
// most of the way back to let go, or a wobble would be many flicks.
Point way_of_stick(int x, int y, bool diagonals, bool leaning) {
  const int most = std::max(magnitude(x), magnitude(y));
  if (most < (leaning ? kHalfWay / 2 : kHalfWay)) return {};
  const int least = diagonals ? most * 41 / 100 : most;
  const int across = magnitude(x) >= least ? sign(x) : 0;
  return {across, magnitude(y) >= least && (diagonals || across == 0) ? sign(y) : 0};
}

}  // namespace

void Gamepads::Thumb::lean(Point way, Time now, std::vector<PadEvent>& events) {
  if (way == way_) return;
  if (way == Point{}) {
    // A flick that ends before it has settled is still a step.
    if (!stepped_) events.emplace_back(PadStep{first_, right_});
    due_ = kNever;
  } else if (way_ == Point{}) {
    stepped_ = false;
    first_ = way;
    due_ = now + kSettleTime;
  } else if (first_.x == 0 || first_.y == 0) {
    first_ = way;
  }
  way_ = way;
}

void Gamepads::Thumb::wake(Time now, std::vector<PadEvent>& events) {
  if (now < due_) return;
  events.emplace_back(
      PadStep{stepped_ ? way_ : first_, right_, stepped_ ? ui::Repeat::Held : ui::Repeat::No});
  due_ = now + (std::exchange(stepped_, true) ? kRepeatTime : kFirstRepeat);
}

void Gamepads::move_axis(const SDL_GamepadAxisEvent& event, std::vector<PadEvent>& events) {
  if (event.axis >= axes_.size()) return;
  axes_[event.axis] = event.value;
  if (event.axis < SDL_GAMEPAD_AXIS_LEFT_TRIGGER) return;
  const bool is_left = event.axis == SDL_GAMEPAD_AXIS_LEFT_TRIGGER;
  bool& pulled = triggers_[is_left ? 0 : 1];
  // It must come most of the way back before it can be pulled again.
  const bool was_pulled = std::exchange(pulled, event.value > (pulled ? kHalfWay / 2 : kHalfWay));
  if (pulled && !was_pulled)
    events.emplace_back(is_left ? ui::PadButton::LeftTrigger : ui::PadButton::RightTrigger);
}

void Gamepads::press(const SDL_GamepadButtonEvent& event, std::vector<PadEvent>& events) {
  const auto button = static_cast<SDL_GamepadButton>(event.button);
  const auto lean = [&](int& along, int way) {
    if (event.down || along == way) along = event.down ? way : 0;
  };
  if (button == SDL_GAMEPAD_BUTTON_DPAD_UP) lean(dpad_.y, -1);
  if (button == SDL_GAMEPAD_BUTTON_DPAD_DOWN) lean(dpad_.y, 1);
  if (button == SDL_GAMEPAD_BUTTON_DPAD_LEFT) lean(dpad_.x, -1);
  if (button == SDL_GAMEPAD_BUTTON_DPAD_RIGHT) lean(dpad_.x, 1);
  if (event.down && contains(kSdlButtons, button))
    events.emplace_back(
        static_cast<ui::PadButton>(std::ranges::find(kSdlButtons, button) - kSdlButtons.begin()));
}

void Gamepads::switch_to(SDL_JoystickID pad) {
  if (std::exchange(in_use_, pad) == pad) return;
  axes_ = {};
  dpad_ = {};
  triggers_ = {};
  left_ = Thumb(false);
  right_ = Thumb(true);
}

std::vector<PadEvent> Gamepads::read(const SDL_Event& event, Time now) {
  std::vector<PadEvent> events;
  switch (event.type) {
    case SDL_EVENT_GAMEPAD_ADDED:
      pads_[event.gdevice.which].reset(SDL_OpenGamepad(event.gdevice.which));
      return {};
    case SDL_EVENT_GAMEPAD_REMOVED:
      pads_.erase(event.gdevice.which);
      if (event.gdevice.which == in_use_) switch_to(0);
      return {};
    case SDL_EVENT_GAMEPAD_AXIS_MOTION:
      // As one is unplugged, SDL sends its sticks back to wherever it first saw them.
      if (!SDL_GamepadConnected(SDL_GetGamepadFromID(event.gaxis.which))) return {};
      // The tremble of one that lies on the table does not take over from the one in hand.
      if (event.gaxis.which != in_use_ && magnitude(event.gaxis.value) < kHalfWay / 2) return {};
      switch_to(event.gaxis.which);
      move_axis(event.gaxis, events);
      break;
    case SDL_EVENT_GAMEPAD_BUTTON_DOWN:
    case SDL_EVENT_GAMEPAD_BUTTON_UP:
      switch_to(event.gbutton.which);
      press(event.gbutton, events);
      break;
    default:
      return {};
  }
  const Point stick = way_of_stick(axes_[SDL_GAMEPAD_AXIS_LEFTX], axes_[SDL_GAMEPAD_AXIS_LEFTY],
                                   true, left_.is_leaning());
  left_.lean(dpad_ != Point{} ? dpad_ : stick, now, events);
  right_.lean(way_of_stick(axes_[SDL_GAMEPAD_AXIS_RIGHTX], axes_[SDL_GAMEPAD_AXIS_RIGHTY], false,
                           right_.is_leaning()),
              now, events);
  return events;
}

Time Gamepads::next_poll(bool resting) const {
  if (pads_.empty()) return polled_at_ + milliseconds(3000);
  return polled_at_ + milliseconds(resting ? 50 : 8);
}

Time Gamepads::deadline(bool resting) const {
  return std::min({next_poll(resting), left_.due(), right_.due()});
}

std::vector<PadEvent> Gamepads::wake(Time now, bool resting) {
  std::vector<PadEvent> events;
  // A repeat must not be sent for a thumb that has let go since the last look.
  if (now >= next_poll(resting)) {
    polled_at_ = now;
    SDL_UpdateGamepads();
    if (SDL_HasEvents(SDL_EVENT_GAMEPAD_AXIS_MOTION, SDL_EVENT_GAMEPAD_BUTTON_UP)) return events;
  }
  left_.wake(now, events);
  right_.wake(now, events);
  return events;
}

}  // namespace emberdeep::window
