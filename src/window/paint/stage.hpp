#pragma once

#include "ui/theme.hpp"
#include "window/motion.hpp"
#include "window/paint/brush.hpp"
#include "window/paint/tileset.hpp"

namespace emberdeep::window {

// All that goes into one picture of the map.
struct Stage {
  Brush& brush;
  const ui::MapLayer& map;
  const Tileset& tileset;
  const Motion& motion;
  Viewport view;
  Time now;
  int turn = 0;  // Flames flicker with it, since nothing may move at rest.

  void for_each_known(auto&& visit) const {
    view.cells_in_view().grown(1).for_each([&](Point at) {
      if (map.cells.contains(at) && map.cells[at].sight != ui::Sight::Hidden) {
        visit(at, map.cells[at]);
      }
    });
  }

  void letter(const ui::Cell& cell, Rect area) const {
    brush.glyph(cell.glyph, area, std::max(1, view.tile * 7 / 8), {cell.style.ink},
                cell.style.emphasis >= ui::Emphasis::Strong);
  }
};

// The layers of the map, from the bottom. Light falls on the first alone.
void paint_ground(const Stage& stage);
void paint_things(const Stage& stage);
void paint_creatures(const Stage& stage);
void paint_flourishes(const Stage& stage);

}  // namespace emberdeep::window
