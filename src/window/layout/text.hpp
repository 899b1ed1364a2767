#pragma once

#include <optional>
#include <string_view>

#include "window/layout/layout.hpp"

namespace emberdeep::window {

struct TextStyle {
  Type type;
  Align align = Align::Start;
  std::optional<ui::Rgb> ink;  // In place of each span's own.
  int opacity = 100;
  bool on_map = false;  // It has no paper behind it, and so needs an edge and pale inks.
  bool edged = false;   // It lies over a picture or a bar.
};

// A paragraph, wrapped. An icon in it, or a gamepad's button, is drawn as its picture.
std::vector<Block> wrapped(const LayoutContext& cx, const ui::Line& line, int width,
                           const TextStyle& style);
Block text(const LayoutContext& cx, const ui::Line& line, int width, const TextStyle& style);
Block text(const LayoutContext& cx, const ui::Prose& prose, int width, const TextStyle& style);

// Sets one line, which shrinks if it must, and as a last resort ends in an ellipsis.
Block label(const LayoutContext& cx, const ui::Span& span, int width, TextStyle style);
// Sets a paragraph, which shrinks to take no more than this many lines if it can.
Block fitted(const LayoutContext& cx, const ui::Line& line, int width, int lines, TextStyle style);

}  // namespace emberdeep::window
