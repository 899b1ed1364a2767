#pragma once

// What the player of a window has in hand, and what a gamepad's buttons do during play.

#include <cstdint>
#include <optional>
#include <string>

#include "base/enums.hpp"
#include "ui/input/key_map.hpp"

namespace emberdeep::ui {

enum class Device : std::uint8_t { Keyboard, Mouse, Touch, Gamepad };

// Named by place, since makers print different letters on the same button.
enum class PadButton : std::uint8_t {
  South,
  East,
  West,
  North,
  LeftBumper,
  RightBumper,
  LeftTrigger,
  RightTrigger,
  Start,
  Select,
  LeftClick,
  RightClick,
  Dpad,
  LeftStick,
  RightStick
};
constexpr auto names(PadButton /*tag*/) {
  return words("south", "east", "west", "north", "left_bumper", "right_bumper", "left_trigger",
               "right_trigger", "start", "select", "left_click", "right_click", "dpad",
               "left_stick", "right_stick");
}

// South, the bumpers and the right trigger have no fixed action: they work the prompts and the
// quick slots.
std::optional<Action> action_of(PadButton button);
std::optional<PadButton> pad_button_for(Action action);

// A button's picture can stand in a sentence, as a character of Unicode's private area.
std::string pad_character(PadButton button);
std::optional<PadButton> pad_button_of(char32_t character);

}  // namespace emberdeep::ui
