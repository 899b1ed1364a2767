#pragma once

#include "cells/frame.hpp"
#include "window/layout.hpp"
#include "window/paint/brush.hpp"
#include "window/paint/tileset.hpp"

namespace emberdeep::window {

// The window shows the map here, since it draws the tooltip elsewhere.
bool is_left_to_map(const cells::Frame& frame, Point at);

// Paints the cells of a frame that are not the map.
struct TextLayer {
  Brush& brush;
  const cells::Frame& frame;
  const TextGrid& grid;

  void paint_paper() const;
  // With a sprite in place of each letter that has one.
  void paint_text(const Tileset& tileset) const;
  // Beside the cell that it is about.
  void paint_tooltip(const Viewport& view) const;
  void paint_notice(std::string_view notice) const;

  // The pixels round all the text but the last row, which holds the hints.
  Rect page() const;

 private:
  void paint_cell(const cells::Cell& cell, Point corner, bool bold) const;
};

}  // namespace emberdeep::window
