#pragma once

#include "ui/settings/colour.hpp"

namespace emberdeep::window {

inline constexpr ui::Rgb kWhite = ui::rgb(0xffffff);
inline constexpr ui::Rgb kBlack{};

struct Tint {
  ui::Rgb colour = kWhite;
  int opacity = 100;  // In percent.
};

constexpr bool is_dark(ui::Rgb colour) {
  return colour.red + colour.green + colour.blue < 340;
}

}  // namespace emberdeep::window
