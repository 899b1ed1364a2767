// The grammar that nearly all terminals share.
//
// A terminal has one stream for everything. A letter is itself, but most other keys, and the mouse,
// come as an escape sequence: ESC, a bracket, some numbers, and one last byte that says what it is.
//
//   ESC [ 1 ; 2 A         Up, with Shift
//   ESC [ < 0 ; 9 ; 4 M   a click in column 9, row 4
//
// The grammar says where any sequence ends, so one that is not known can be dropped whole. A mere
// lookup would let its letters through as commands.
#pragma once

#include <optional>
#include <string_view>

#include "cells/events.hpp"

namespace emberdeep::terminal {

inline constexpr char kEsc = '\x1b';

// The first input in some bytes, and how many of them it takes up.
struct Decoded {
  std::size_t length = 0;  // 0 while it is unfinished.
  std::optional<cells::DeviceEvent> input;
};

// The bytes must begin with ESC [ or ESC O.
Decoded decode_sequence(std::string_view bytes);

// Some answers to another program's questions are free text, as in ESC ] 11;rgb:0/0/0 BEL.
// The bytes must be ESC and at least one more. Nothing if they begin no such answer.
std::optional<Decoded> skip_control_string(std::string_view bytes);

// One character of UTF-8, or a control key.
Decoded decode_character(std::string_view bytes);

// The number is from 1 to 12.
ui::KeyName function_key(int number);

// `code` is 1 plus the sum of Shift 1, Alt 2 and Ctrl 4. With Meta or Super it is no key of ours.
std::optional<ui::Key> with_modifiers(std::optional<ui::Key> key, int code);

}  // namespace emberdeep::terminal
