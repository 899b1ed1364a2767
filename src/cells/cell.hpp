#pragma once

#include <array>
#include <cstdint>

#include "ui/model/icon.hpp"
#include "ui/settings/colour.hpp"

namespace emberdeep::cells {

// What the colours of a cell mean, for a device that has too few to show it.
enum class Emphasis : std::uint8_t {
  None,
  Faint,     // Remembered, or of little account.
  Strong,    // A creature or a heading.
  Standout,  // Its background has meaning: a selection, a mark, the full part of a bar.
};

struct Style {
  ui::Rgb ink;
  ui::Rgb paper;
  Emphasis emphasis = Emphasis::None;

  bool operator==(const Style&) const = default;
};

// The characters that combine with a cell's own, then zeros. Thai and Korean can need two.
using Accents = std::array<char32_t, 2>;

struct Cell {
  ui::Glyph glyph;
  Style style;
  std::uint8_t width = 1;  // 2 for a wide character, and 0 for the blank cell that it spreads over.
  Accents accents{};

  bool operator==(const Cell&) const = default;
};

}  // namespace emberdeep::cells
