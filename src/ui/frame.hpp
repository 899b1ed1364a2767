#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "base/grid.hpp"
#include "protocol/event.hpp"
#include "ui/ambience.hpp"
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

// A letter, with a space after it, that stands for an item or for something in a map cell.
struct Icon {
  Point at;
  std::variant<SeenItem, Point> subject;
};

// One row of cells, written over the map, that names what the mouse is over.
struct Tooltip {
  Rect area;
  Point map_cell;
  bool operator==(const Tooltip&) const = default;
};

// The theme's colours for what a front end draws of its own accord.
struct Trim {
  Rgb accent;
  Rgb border;
  Rgb health;
  Rgb danger;
  Rgb fatigue;
};

// All that is on screen. `cells` is complete by itself; the rest lets a front end do better.
struct Frame {
  Grid<Cell> cells;
  Rgb background;
  Trim trim;
  bool takes_signs = false;    // + and - are wanted as keys.
  std::optional<Point> caret;  // The screen cell of the map's cursor, or of text being typed.
  std::optional<MapLayer> map;
  std::vector<Icon> icons;
  std::optional<Tooltip> tooltip;
  LastStep step;
  Ambience ambience;
};

}  // namespace emberdeep::ui
