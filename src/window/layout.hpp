#pragma once

#include <cmath>
#include <optional>

#include "ui/model/map.hpp"
#include "window/paint/font.hpp"

namespace emberdeep::window {

// A place or an offset on the map, in cells and parts of cells.
struct Vec {
  double x = 0;
  double y = 0;

  static Vec of(Point p) { return {static_cast<double>(p.x), static_cast<double>(p.y)}; }
  Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
  Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
  Vec operator*(double scale) const { return {x * scale, y * scale}; }
  bool operator==(const Vec&) const = default;
};

inline int rounded(double value) {
  return static_cast<int>(std::lround(value));
}

// Where the screen's cells lie among the window's pixels.
struct TextGrid {
  Size pixels;
  int font_size = 0;
  Size cell;
  Size size;  // In cells.
  Point corner;

  // Text follows the display's scale, and shrinks only if the smallest screen would not fit.
  static TextGrid fit(const Font& font, Size pixels, double scale);

  Rect pixels_of(Rect cells) const;
  // The same, but out to the window's edge wherever it touches the grid's.
  Rect bled(Rect cells) const;
  Point cell_at(Point pixel) const;
  bool operator==(const TextGrid&) const = default;
};

// Where the map's cells lie among the window's pixels.
struct Viewport {
  Rect area;
  int tile = 1;  // The side of a cell.
  Point origin;  // The pixel at which the map's first cell starts.

  Rect pixels_of(Vec cell) const;
  Rect pixels_of(Point cell) const { return pixels_of(Vec::of(cell)); }
  Point cell_at(Point pixel) const;
  Rect cells_in_view() const;

  // One pixel of a sprite.
  int dot() const;
};

// The side of a map cell: a whole multiple of a sprite's. See Preferences::zoom.
int tile_side(Rect area, int zoom);

// As large as fits, round all that is known of the floor.
Viewport showing_all_known(const ui::MapModel& map, Rect area);

// Centres on the hero, and leaves it only as far as it must to show a cursor.
class Camera {
 public:
  // `drift` is how far the hero is drawn from its cell.
  Viewport aim(const ui::MapModel& map, Rect area, int zoom, Vec drift);

 private:
  Vec centre_;
};

}  // namespace emberdeep::window
