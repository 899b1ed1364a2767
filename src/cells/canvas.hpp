#pragma once

#include <optional>
#include <string_view>

#include "cells/frame.hpp"
#include "cells/text.hpp"

namespace emberdeep::cells {

// Draws on a frame, in the theme of its model. Whatever falls outside the frame is dropped.
class Canvas {
 public:
  explicit Canvas(Frame& frame) : frame_(&frame) {}

  Size size() const { return frame_->cells.size(); }
  const ui::Theme& theme() const { return frame_->model.theme; }
  Frame& frame() { return *frame_; }

  void put(Point at, const Cell& cell);
  void put(Point at, const ui::Icon& icon);
  // Ends in an ellipsis if it needs more than `room` cells. Returns the cells used.
  int write(Point at, const ui::Line& line, int room);
  // Returns where it went.
  Rect write_centred(int y, const ui::Line& line);
  // Draws rows from `first` on, as many as fit.
  void write_rows(Rect area, const ui::Prose& rows, int first = 0);
  // Gives what is already there another ink, or a meaningful background.
  void tint(Rect area, ui::Rgb ink);
  void highlight(Rect area, ui::Rgb paper);
  void bar(Rect area, const ui::Meter& meter);
  // An empty box with a title on its edge. Returns the area for text.
  Rect box(Rect area, std::string_view title, std::optional<ui::Rgb> edge = {});
  // Arrows on a box's edge, if it shows only some of `total` rows.
  void scroll_marks(Rect box, int first, int shown, int total);
  void add(const Hotspot& hotspot) { frame_->hotspots.push_back(hotspot); }

 private:
  void put_character(Point at, char32_t code, const Style& style);
  void add_accent(Point at, char32_t accent);

  Frame* frame_;
};

// What a box's edge and padding take.
inline constexpr Size kBoxMargin{4, 2};
// Text in a box gets no wider on a large screen, since long lines are hard to read.
inline constexpr int kWidestText = kSmallestScreen.width - kBoxMargin.width;

// A box for text of this size, centred above the bottom row and no larger than the screen.
Rect centred_box(Size screen, Size text);

}  // namespace emberdeep::cells
