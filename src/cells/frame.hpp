#pragma once

#include <optional>
#include <vector>

#include "base/grid.hpp"
#include "cells/cell.hpp"
#include "ui/model/screen_model.hpp"

namespace emberdeep::cells {

// A smaller screen shows only a request for room.
inline constexpr Size kSmallestScreen{80, 24};

constexpr bool is_cramped(Size screen) {
  return screen.width < kSmallestScreen.width || screen.height < kSmallestScreen.height;
}

// A part of the screen that stands for an action, for a cell of the map, or for nothing.
struct Hotspot {
  Rect area;
  ui::ActionId action;
  std::optional<Point> map_cell;
};

// A model, laid out. `cells` is a whole picture by itself, and the rest says what lies where.
struct Frame {
  Grid<Cell> cells;
  ui::ScreenModel model;
  bool cramped = false;         // The cells only ask for more room.
  bool page_overflows = false;  // There is more of it than fits.
  std::optional<Point> caret;   // Of the map's cursor, or of text being typed.
  Rect map_area;
  Point map_origin;  // The map cell at that area's corner.

  std::vector<Hotspot> hotspots;  // The last is on top.

  template <class Panel>
  bool shows() const {
    return std::holds_alternative<Panel>(model.panel);
  }
};

}  // namespace emberdeep::cells
