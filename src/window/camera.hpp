#pragma once

// Which part of the map lies where in the window.
//
// The map fills the window, and panels float over it. Two rectangles describe what they leave: the
// `stage` is free of the permanent panels, and `clear` is free of the passing ones too. The hero
// stands in the middle of the stage. But nothing may hide the fight, so the camera leans just far
// enough to bring things into `clear`: first the enemies, and then the hero and the cursor, which
// come last so that they win.

#include <optional>

#include "ui/model/map.hpp"
#include "window/clock.hpp"
#include "window/geometry.hpp"

namespace emberdeep::window {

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
int tile_side(Size window, double scale, int zoom);

// The cells round all that is known of the floor.
Rect known_bounds(const ui::MapModel& map);
// The largest tile at which the known cells fit in the area.
int fitting_tile(const ui::MapModel& map, Rect area, int largest);

struct Framing {
  Rect window;
  Rect stage;
  Rect clear;  // No panel lies over this.
  int tile = 1;
  Point pan;  // How far the player has dragged the map, in pixels.
  // This is off for a cursor that the mouse moves, or the map would slide from under the mouse.
  bool follows_cursor = true;
  bool whole_floor = false;  // The floor is centred, in place of the hero.
};

class Camera {
 public:
  // Call it whenever the map or its framing changes.
  void aim(const ui::MapModel& map, const Framing& framing, std::optional<Time> eased_from);

  // `drift` is how far the hero is drawn from its cell.
  Viewport viewport(Vec drift, Time now) const;
  bool moving(Time now) const { return from_ != to_ && now < move_.end(); }

 private:
  Vec anchor(Time now) const;

  Framing framing_;
  Point subject_;  // A cell, whose middle is at the anchor.
  Vec from_;
  Vec to_;
  Interval move_;
  std::optional<Point> cursor_;
};

}  // namespace emberdeep::window
