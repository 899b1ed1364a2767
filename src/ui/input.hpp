#pragma once

#include <cstdint>
#include <optional>
#include <variant>

#include "base/geometry.hpp"

namespace emberdeep::ui {

// The numpad reports its arrows, Home, End, PageUp and PageDown, and Centre for 5.
enum class KeyName : std::uint8_t {
  Text,
  Up,
  Down,
  Left,
  Right,
  Home,
  End,
  PageUp,
  PageDown,
  Centre,
  Enter,
  Escape,
  Tab,
  Backspace,
  Delete,
  F1,
  F2,
  F3,
  F4,
  F5,
  F6,
  F7,
  F8,
  F9,
  F10,
  F11,
  F12
};
constexpr auto names(KeyName /*tag*/) {
  return words("Text", "Up", "Down", "Left", "Right", "Home", "End", "PgUp", "PgDn", "Centre",
               "Enter", "Esc", "Tab", "Backspace", "Delete", "F1", "F2", "F3", "F4", "F5", "F6",
               "F7", "F8", "F9", "F10", "F11", "F12");
}

constexpr bool is_arrow(KeyName name) {
  return name >= KeyName::Up && name <= KeyName::Right;
}

// A named key, or one character of text. Text comes as the layout made it, so `shift` is false.
struct Key {
  KeyName name = KeyName::Text;
  char32_t text = 0;
  bool shift = false;
  bool ctrl = false;
  bool alt = false;
  bool operator==(const Key&) const = default;
};

constexpr Key typed(char32_t character) {
  return {.text = character};
}

enum class Gesture : std::uint8_t { Hover, Click, RightClick, WheelUp, WheelDown };

struct Mouse {
  Gesture gesture{};
  Point at;  // In screen cells.
  // Set by a front end that draws the map at its own scale, when the pointer is over it.
  // Otherwise the map cell follows from `at`.
  std::optional<Point> map_cell;
};

struct Resize {
  Size size;  // In screen cells.
};

// The window was closed, the terminal hung up, or a signal asked the game to stop.
struct Close {};

// A wait ran out.
struct Idle {};

using Input = std::variant<Idle, Key, Mouse, Resize, Close>;

}  // namespace emberdeep::ui
