#pragma once

#include <algorithm>

#include "ui/settings/theme.hpp"
#include "window/tint.hpp"

namespace emberdeep::window {

// The colours of panels: the sprites' slate and brass, mixed with the theme's paper.
struct Palette {
  explicit Palette(const ui::Theme& theme)
      : light(!is_dark(theme.background)),
        outline(light ? ui::rgb(0x383446) : ui::rgb(0x0b090e)),
        paper(light ? ui::rgb(0xf4eee0) : blend(theme.background, kSlate, 20)),
        well(light ? ui::rgb(0xe6dfce) : blend(theme.background, kSlate, 8)),
        raised(light ? kWhite : blend(theme.background, kSlate, 46)),
        chosen(blend(paper, theme.selection, light ? 70 : 45)) {}

  static constexpr ui::Rgb kSlate = ui::rgb(0x5a586c);
  static constexpr ui::Rgb kBrass = ui::rgb(0xbd8648);
  static constexpr ui::Rgb kGold = ui::rgb(0xfcd24c);
  static constexpr ui::Rgb kBlood = ui::rgb(0xd43f3c);

  bool light;
  ui::Rgb outline;
  ui::Rgb paper;
  ui::Rgb well;
  ui::Rgb raised;
  ui::Rgb chosen;
};

// The dungeon is dark in any theme, so inks that were chosen for light paper are turned over.
inline ui::Rgb on_dark(const ui::Theme& theme, ui::Rgb ink) {
  if (is_dark(theme.background)) return ink;
  const auto [least, most] = std::minmax({ink.red, ink.green, ink.blue});
  const auto turned = [shift = 255 - least - most](int part) {
    return static_cast<std::uint8_t>(part + shift);
  };
  // A pure blue is dark however it is turned.
  return blend(ui::Rgb{turned(ink.red), turned(ink.green), turned(ink.blue)}, kWhite, 25);
}

}  // namespace emberdeep::window
