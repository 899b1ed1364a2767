#pragma once

#include <compare>

#include "cells/cell.hpp"

namespace emberdeep::terminal {

inline constexpr int kBasicColours = 8;

struct Capabilities {
  int colours = 0;
  // Where a colour's number is its red, green and blue, the lowest numbers still index a palette.
  int indexed_colours = kBasicColours;
  bool unicode = false;
};

// A style as a terminal can show it.
struct Pen {
  static constexpr int kDefault = -1;

  bool bold = false;
  bool dim = false;
  bool reverse = false;
  int paper = kDefault;  // Colour numbers, as terminfo takes them.
  int ink = kDefault;
  auto operator<=>(const Pen&) const = default;
};

// The nearest pen on such a terminal. With any colours at all, it sets both ink and
// paper, so that text is readable whatever the terminal's own background is.
Pen pen_for(const cells::Style& style, ui::Rgb background, const Capabilities& terminal);

}  // namespace emberdeep::terminal
