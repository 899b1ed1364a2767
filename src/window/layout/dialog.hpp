#pragma once

#include <functional>

#include "window/layout/widgets.hpp"

namespace emberdeep::window {

// A panel with a title, a body and buttons. Over a map it stands to one side, so that the hero
// stays in sight.
struct Dialog {
  std::string title;
  int width = 420;  // In points, if there is room.
  std::function<Block(Size room)> body;
  std::vector<ButtonSpec> footer;
  ui::Mood mood = ui::Mood::Plain;
  bool centred = false;  // Even over a map.
};
void add_dialog(const LayoutContext& cx, Layout& layout, const Dialog& dialog);

}  // namespace emberdeep::window
