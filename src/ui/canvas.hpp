#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "ui/frame.hpp"
#include "ui/input.hpp"
#include "ui/theme.hpp"

namespace emberdeep::ui {

// A part of the screen that answers to the mouse: as a key would, or as a cell of the map.
struct Hotspot {
  Rect area;
  std::optional<Key> key;
  std::optional<Point> map_cell;
};

// A frame being drawn. Whatever falls outside it is dropped.
class Canvas {
 public:
  Canvas(Size size, const Theme& theme);

  Size size() const { return frame_.cells.size(); }
  const Theme& theme() const { return *theme_; }
  Frame& frame() { return frame_; }

  void put(Point at, const Cell& cell);

  // Ends in an ellipsis if it needs more than `room` cells. Returns the cells used.
  int write(Point at, const Line& line, int room);
  void write_centred(int y, const Line& line);

  // Draws rows from `first` on, as many as fit.
  void write_rows(Rect area, const Prose& rows, int first = 0);

  // Gives what is already there a meaningful background.
  void highlight(Rect area, Rgb paper);

  // `label` and `value` over a bar that is `amount` out of `most` full.
  void bar(Rect area, std::string_view label, std::string_view value, int amount, int most,
           Rgb colour);

  // An empty box with a title on its edge. Returns the area for text.
  Rect panel(Rect area, std::string_view title, Rgb edge);

  // Arrows on a panel's edge, if it shows only some of `total` rows.
  void scroll_marks(Rect panel, int first, int shown, int total);

  void add(const Hotspot& hotspot) { hotspots_.push_back(hotspot); }
  std::optional<Hotspot> hotspot_at(Point at) const;

 private:
  const Theme* theme_;
  Frame frame_;
  std::vector<Hotspot> hotspots_;
};

// What a panel's edge and padding take.
inline constexpr Size kPanelMargin{4, 2};

// A panel for text of this size, centred above the bottom row and no larger than the screen.
Rect centred_panel(Size screen, Size text);

}  // namespace emberdeep::ui
