#pragma once

#include <compare>

#include "cells/cell.hpp"

namespace emberdeep::terminal {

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

// The nearest pen on a terminal with this many colours. With any at all, it sets both ink and
// paper, so that text is readable whatever the terminal's own background is.
Pen pen_for(const cells::Style& style, ui::Rgb background, int colours);

}  // namespace emberdeep::terminal
