#include "window/paint/icons.hpp"

#include "window/geometry.hpp"
#include "window/layout/palette.hpp"

namespace emberdeep::window {

using Subject = ui::Picture::Subject;

Likeness likeness_of(const Tileset& tileset, const ui::Theme& theme, const ui::Icon& icon) {
  if (const Sprite* own = tileset.picture(icon.picture)) return {own};
  const ui::Rgb hue = on_dark(theme, theme.hues[icon.symbol.hue]);
  const Sprite* stand_in = tileset.picture(icon.stand_in);
  if (!icon.stand_in) return {};
  switch (icon.stand_in->subject) {
    case Subject::Hero:
      return stand_in != nullptr ? Likeness{stand_in}
                                 : Likeness{tileset.overlay("stranger"), hue, true};
    case Subject::Overlay:
      return {stand_in, hue, true};
    default:
      // An item's glyph says only what its emblem does already.
      if (!icon.picture || icon.picture->subject <= Subject::Look)
        return {stand_in, blend(hue, kWhite, 45)};
      return {stand_in, kWhite, true};
  }
}

void paint_initial(Brush& brush, const ui::Icon& icon, Rect area, int opacity) {
  const bool on_chest = icon.stand_in && icon.stand_in->subject <= Subject::Overlay;
  const Point centre{area.x + (area.width * (on_chest ? 8 : 12) / 16),
                     area.y + (area.height * 11 / 16)};
  brush.label({&icon.symbol.glyph.code, 1}, centre,
              {std::max(8, area.height * 2 / 5), Typeface::Heading}, {kWhite, opacity});
}

ui::Rgb multiplied(ui::Rgb one, ui::Rgb other) {
  const auto part = [](int a, int b) { return static_cast<std::uint8_t>(a * b / 255); };
  return {part(one.red, other.red), part(one.green, other.green), part(one.blue, other.blue)};
}

}  // namespace emberdeep::window
