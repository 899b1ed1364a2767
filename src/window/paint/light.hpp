#pragma once

// Smooth, living light over a map of square cells.
//
// The rules know light only for whole cells, and tinting each tile would show its edges. So light
// is worked out on a finer lattice, of four points to a cell's side. At each point it is a blend of
// the four nearest cells (memory, the dark, fires), and the lantern's own pool, which is round and
// can flicker. Each dot of the picture then takes the light of one nearby point, picked by a fixed
// pattern, so that the steps between points dissolve into a pixel artist's dither.
//
// Light does three things to a dot: it drains the colour from what is only remembered, multiplies
// what is left, and adds a haze, as smoke in the air would.

#include "ui/model/map.hpp"
#include "ui/settings/theme.hpp"

namespace emberdeep::window {

// What the colours of something that stands in a cell are multiplied by.
ui::Rgb light_on(const ui::MapCell& cell);

// The colour of the hero's flame, with its wick.
ui::Rgb flame_colour(const ui::Theme& theme, Flame flame, const std::optional<ui::Icon>& wick);

inline bool is_molten(const ui::MapCell& cell) {
  return cell.qualities.has(Quality::Hot) && cell.qualities.has(Quality::Swallows);
}

}  // namespace emberdeep::window
