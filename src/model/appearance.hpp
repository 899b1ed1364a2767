#pragma once

#include <cstdint>

#include "base/enums.hpp"

namespace emberdeep {

// Content names a colour, and the theme decides how it looks.
enum class Hue : std::uint8_t {
  White,
  Grey,
  Brown,
  Red,
  Orange,
  Yellow,
  Green,
  Teal,
  Blue,
  Violet,
  Pink
};
constexpr auto names(Hue /*tag*/) {
  return words("white", "grey", "brown", "red", "orange", "yellow", "green", "teal", "blue",
               "violet", "pink");
}

}  // namespace emberdeep
