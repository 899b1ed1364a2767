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

}  // namespace emberdeep::ui
