#pragma once

#include "ui/settings/theme.hpp"
#include "window/paint/brush.hpp"
#include "window/paint/tileset.hpp"

namespace emberdeep::window {

// What an icon is drawn with.
struct Likeness {
  const Sprite* sprite = nullptr;  // With none, there is only the letter.
  ui::Rgb dye = kWhite;
  bool lettered = false;
};

// Picks the icon's own picture, or else its stand-in, dyed in its colour and marked with its
// letter.
Likeness likeness_of(const Tileset& tileset, const ui::Theme& theme, const ui::Icon& icon);

// The letter that tells one stand-in from another. `area` is the sprite's.
void paint_initial(Brush& brush, const ui::Icon& icon, Rect area, int opacity);

ui::Rgb multiplied(ui::Rgb one, ui::Rgb other);

}  // namespace emberdeep::window
