#pragma once

#include "cells/frame.hpp"
#include "cells/styles.hpp"
#include "window/animator.hpp"
#include "window/paint/brush.hpp"
#include "window/paint/tileset.hpp"

namespace emberdeep::window {

// All that goes into one picture of the map.
struct MapScene {
  Brush& brush;
  const cells::Frame& frame;
  const ui::MapModel& map;
  const Tileset& tileset;
  const Animator& animator;
  Viewport view;
  Time now;
  int turn = 0;  // Flames flicker with it, since nothing may move at rest.

  void for_each_known(auto&& visit) const {
    view.cells_in_view().grown(1).for_each([&](Point at) {
      if (map.cells.contains(at) && map.cells[at].visibility != ui::Visibility::Hidden) {
        visit(at, map.cells[at]);
      }
    });
  }

  // The dungeon is dark in any theme, so inks that were chosen for light paper are turned over.
  ui::Rgb on_dark(ui::Rgb ink) const {
    if (frame.model.theme.background.green < 128) return ink;
    const auto [least, most] = std::minmax({ink.red, ink.green, ink.blue});
    const auto turned = [shift = 255 - least - most](int part) {
      return static_cast<std::uint8_t>(part + shift);
    };
    return {turned(ink.red), turned(ink.green), turned(ink.blue)};
  }

  const ui::Theme& theme() const { return frame.model.theme; }
  cells::Cell letter_of(const ui::Icon& icon) const {
    return cells::letter_of(theme(), icon.symbol);
  }

  void letter(const cells::Cell& cell, Rect area) const {
    brush.glyph(cell.glyph, area, std::max(1, view.tile * 7 / 8), {on_dark(cell.style.ink)},
                cell.style.emphasis >= cells::Emphasis::Strong);
  }
};

// The layers of the map, from the bottom. Light falls on the first alone.
void paint_ground(const MapScene& scene);
void paint_things(const MapScene& scene);
void paint_creatures(const MapScene& scene);
void paint_animations(const MapScene& scene);

}  // namespace emberdeep::window
