#pragma once

#include <optional>

#include "ui/screen.hpp"

// What lies under most screens: the map, the sidebar and the log.
namespace emberdeep::ui {

struct Layout {
  Rect map;
  Rect sidebar;
  Rect log;
};
Layout layout_of(Size screen);

// Values for State::camera. The second keeps still for as long as the cursor, or else all that is
// in sight, stays on screen: a steady map is easier on the eye, and on a slow line.
Point centred_camera(const State& state);
Point following_camera(const State& state, std::optional<Point> cursor);

// Leaves `area` and `origin` for the caller to set.
MapLayer map_layer(const State& state, const Overlay& overlay);

void draw_scene(Canvas& canvas, const State& state, const Overlay& overlay);
void draw_sidebar(Canvas& canvas, const State& state, Rect area);
void draw_hints(Canvas& canvas, const Hints& hints);

// The log's last rows, with each turn's messages run together. Older news is dimmed.
Prose log_rows(const State& state, Size room);
bool news_overflows(const State& state);

}  // namespace emberdeep::ui
