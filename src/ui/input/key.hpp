#pragma once

#include <cstdint>

#include "base/enums.hpp"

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

inline constexpr Key kEnter{KeyName::Enter};
inline constexpr Key kEscape{KeyName::Escape};
inline constexpr Key kTab{KeyName::Tab};

}  // namespace emberdeep::ui
