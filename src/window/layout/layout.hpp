#pragma once

// The screen model, laid out in pixels. block.hpp says how.

#include <optional>
#include <vector>

#include "ui/input/device.hpp"
#include "window/layout/block.hpp"
#include "window/layout/metrics.hpp"
#include "window/layout/palette.hpp"
#include "window/moments.hpp"

namespace emberdeep::window {

// All that a layout depends on.
struct LayoutContext {
  const ui::ScreenModel& model;
  const Font& font;
  Metrics metrics;
  ui::Device device = ui::Device::Keyboard;
  EnumMap<Pane, int> scrolls;
  std::optional<Moment> moment;
  std::string notice;  // The window's own word to the player, such as "Tiles".

  const ui::Theme& theme() const { return model.theme; }
  // The window, less a margin.
  Rect safe() const {
    return bounds(metrics.pixels).grown(-metrics.pt(metrics.is_small() ? 4 : 10));
  }
};

// One of the things that float over the map.
struct Box {
  enum class Kind : std::uint8_t {
    Solid,
    Porous,  // The pointer goes through it, but for its hotspots.
    Dialog,  // A click outside closes it.
    Moment,  // It fades in and out.
    Notice,  // It may lie over the others.
  };

  Kind kind = Kind::Solid;
  Rect area;
  std::vector<Piece> pieces;
};

struct Layout {
  std::vector<Box> boxes;
  std::vector<Hotspot> hotspots;
  std::vector<Scroller> scrollers;
  Rect stage;  // See camera.hpp for these two.
  Rect clear;
  int veil = 0;  // How far what lies behind is darkened, in percent.

  // Aligns a block within `room`, adds it as a box, and returns its area.
  Rect place(Block block, Rect room, Align across, Align down, Box::Kind kind = {});

  // Each is null if there is none.
  const Hotspot* hotspot_at(Point pixel) const;
  const Hotspot* hotspot_for(ui::ActionId id) const;
  const Scroller* scroller_at(Point pixel) const;
  const Scroller* scroller(Pane pane) const;
  const Box* dialog() const;
  bool hides_map_at(Point pixel) const;
};

Layout lay_out(const LayoutContext& cx);

// Places a tooltip over `subject` or under it, and within the window.
Box tooltip(const LayoutContext& cx, const ui::Card& tip, Rect subject, bool under = false);

}  // namespace emberdeep::window
