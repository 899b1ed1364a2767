#pragma once

#include <functional>

#include "window/layout/layout.hpp"
#include "window/paint/brush.hpp"
#include "window/paint/tileset.hpp"

namespace emberdeep::window {

// Draws what a layout is made of.
struct PiecePainter {
  Brush& brush;
  const ui::Theme& theme;
  const Tileset& pictures;
  const Tileset& map_pictures;  // It is empty while the map is in letters.
  int dot = 1;
  double ambient_time = 0;
  std::function<void(Rect)> minimap;

  void paint(const Box& box) const;
  // Round the hotspot that the pointer or the gamepad is on.
  void paint_focus(Rect area, bool firm) const;
};

}  // namespace emberdeep::window
