#pragma once

#include <compare>
#include <cstdint>

namespace emberdeep::ui {

struct Rgb {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  auto operator<=>(const Rgb&) const = default;
};

// From 0xRRGGBB.
constexpr Rgb rgb(std::uint32_t packed) {
  return {static_cast<std::uint8_t>(packed >> 16), static_cast<std::uint8_t>(packed >> 8),
          static_cast<std::uint8_t>(packed)};
}

// `percent` of the way from one colour to another.
constexpr Rgb blend(Rgb from, Rgb to, int percent) {
  const auto mix = [&](int a, int b) {
    return static_cast<std::uint8_t>(a + ((b - a) * percent / 100));
  };
  return {mix(from.red, to.red), mix(from.green, to.green), mix(from.blue, to.blue)};
}

// What the colours of a cell mean, for a device that has too few to show it.
enum class Emphasis : std::uint8_t {
  None,
  Faint,     // Remembered, or of little account.
  Strong,    // A creature or a heading.
  Standout,  // Its paper matters: a selection, a mark, the full part of a bar.
};

struct Style {
  Rgb ink;
  Rgb paper;
  Emphasis emphasis = Emphasis::None;
  bool operator==(const Style&) const = default;
};

// Never a control character.
struct Glyph {
  char32_t code = U' ';
  char ascii = ' ';  // Stands in where `code` cannot be shown.
  bool operator==(const Glyph&) const = default;
};

struct Cell {
  Glyph glyph;
  Style style;
  bool shows_map = false;  // It is in the map's area, and nothing is drawn over it.
  bool operator==(const Cell&) const = default;
};

}  // namespace emberdeep::ui
