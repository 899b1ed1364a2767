#pragma once

#include "ui/settings/colour.hpp"

namespace emberdeep::window {

inline constexpr ui::Rgb kWhite = ui::rgb(0xffffff);
inline constexpr ui::Rgb kBlack{};

struct Tint {
  ui::Rgb colour = kWhite;
  int opacity = 100;  // In percent.
};

// As 0xAARRGGBB.
constexpr std::uint32_t opaque_pixel(ui::Rgb colour) {
  return 0xff000000 | (colour.red << 16) | (colour.green << 8) | colour.blue;
}

constexpr bool is_dark(ui::Rgb colour) {
  return colour.red + colour.green + colour.blue < 340;
}

}  // namespace emberdeep::window
