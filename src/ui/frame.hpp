#pragma once

#include <optional>

#include "base/grid.hpp"
#include "protocol/event.hpp"
#include "ui/cell.hpp"
#include "ui/map_layer.hpp"

namespace emberdeep::ui {

// A smaller screen shows only a request for room.
inline constexpr Size kSmallestScreen{80, 24};

// What last happened, for motion and sound. Many frames may carry the same step.
struct LastStep {
  int serial = 0;  // Grows with each step and each new run.
  Events events;
  bool alarming = false;  // It left the hero's health low, and lower than before.
};

// All that is on screen. `cells` is complete by itself; the rest lets a front end do better.
struct Frame {
  Grid<Cell> cells;
  Rgb background;
  std::optional<Point> caret;  // The screen cell of the map's cursor, or of text being typed.
  std::optional<MapLayer> map;
  LastStep step;
};

}  // namespace emberdeep::ui
