#include "window/layout.hpp"

#include "cells/frame.hpp"
#include "sprites/sprites.hpp"

namespace emberdeep::window {
namespace {

constexpr int kFontSize = 17;
constexpr int kSmallestFont = 8;

int floor_divide(int value, int by) {
  return (value - (value < 0 ? by - 1 : 0)) / by;
}

Viewport centred_on(Vec centre, Rect area, int tile) {
  const Vec reach = (centre + Vec{0.5, 0.5}) * tile;
  return {area, tile, area.centre() - Point{rounded(reach.x), rounded(reach.y)}};
}

}  // namespace

Viewport showing_all_known(const ui::MapModel& map, Rect area) {
  Point low = map.hero;
  Point high = map.hero;
  bounds(map.cells.size()).for_each([&](Point at) {
    if (map.cells[at].visibility == ui::Visibility::Hidden) return;
    low = {std::min(low.x, at.x), std::min(low.y, at.y)};
    high = {std::max(high.x, at.x), std::max(high.y, at.y)};
  });
  int tile = std::min(
      {area.width / (high.x - low.x + 1), area.height / (high.y - low.y + 1), tile_side(area, -1)});
  if (tile > Sprite::kSide) tile -= tile % Sprite::kSide;
  return centred_on(Vec::of(low + high) * 0.5, area, std::max(tile, 1));
}

TextGrid TextGrid::fit(const Font& font, Size pixels, double scale) {
  TextGrid grid{.pixels = pixels, .font_size = std::max(kSmallestFont, rounded(kFontSize * scale))};
  for (;; --grid.font_size) {
    grid.cell = font.cell(grid.font_size);
    const int margins = grid.cell.width;
    grid.size = {std::max(1, (pixels.width - margins) / grid.cell.width),
                 std::max(1, (pixels.height - margins) / grid.cell.height)};
    const bool fits = grid.size.width >= cells::kSmallestScreen.width &&
                      grid.size.height >= cells::kSmallestScreen.height;
    if (fits || grid.font_size == kSmallestFont) break;
  }
  grid.corner = {(pixels.width - (grid.size.width * grid.cell.width)) / 2,
                 (pixels.height - (grid.size.height * grid.cell.height)) / 2};
  return grid;
}

Rect TextGrid::pixels_of(Rect cells) const {
  return {corner.x + (cells.x * cell.width), corner.y + (cells.y * cell.height),
          cells.width * cell.width, cells.height * cell.height};
}

Rect TextGrid::bled(Rect cells) const {
  const Rect exact = pixels_of(cells);
  const int left = cells.x == 0 ? 0 : exact.x;
  const int top = cells.y == 0 ? 0 : exact.y;
  return {left, top, (cells.right() == size.width ? pixels.width : exact.right()) - left,
          (cells.bottom() == size.height ? pixels.height : exact.bottom()) - top};
}

Point TextGrid::cell_at(Point pixel) const {
  return {std::clamp((pixel.x - corner.x) / cell.width, 0, size.width - 1),
          std::clamp((pixel.y - corner.y) / cell.height, 0, size.height - 1)};
}

Rect Viewport::pixels_of(Vec cell) const {
  return {origin.x + rounded(cell.x * tile), origin.y + rounded(cell.y * tile), tile, tile};
}

Point Viewport::cell_at(Point pixel) const {
  return {floor_divide(pixel.x - origin.x, tile), floor_divide(pixel.y - origin.y, tile)};
}

Rect Viewport::cells_in_view() const {
  const Point first = cell_at(area.corner());
  const Point last = cell_at({area.right() - 1, area.bottom() - 1});
  return {first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

int Viewport::dot() const {
  return std::max(1, tile / Sprite::kSide);
}

int tile_side(Rect area, int zoom) {
  const int fitting = std::min(area.width, area.height) / (LocalMask::kSide * Sprite::kSide);
  return Sprite::kSide * std::max(1, std::max(1, fitting) + zoom);
}

Viewport Camera::aim(const ui::MapModel& map, Rect area, int zoom, Vec drift) {
  const int tile = tile_side(area, zoom);
  if (map.cursor) {
    // Centring on a cursor that follows the mouse would make the map run away from it.
    const auto near = [&](double centre, int cursor, int pixels) {
      const double slack = std::max(0.0, (pixels / 2.0 / tile) - 0.5);
      return std::clamp(centre, cursor - slack, cursor + slack);
    };
    centre_ = {near(centre_.x, map.cursor->x, area.width),
               near(centre_.y, map.cursor->y, area.height)};
  } else {
    centre_ = Vec::of(map.hero) + drift;
  }
  return centred_on(centre_, area, tile);
}

}  // namespace emberdeep::window
