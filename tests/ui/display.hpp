#pragma once

#include <string>

#include "base/unicode.hpp"
#include "cells/events.hpp"
#include "cells/layout.hpp"
#include "ui/ui.hpp"

namespace emberdeep::ui {

inline std::string text_of(const cells::Frame& frame) {
  std::string text;
  bounds(frame.cells.size()).for_each([&](Point at) {
    const cells::Cell& cell = frame.cells[at];
    if (cell.width > 0) text += to_utf8(cell.glyph.code);
    for (const char32_t accent : cell.accents) text += accent != 0 ? to_utf8(accent) : "";
    if (at.x == frame.cells.size().width - 1) text += '\n';
  });
  return text;
}

// What a screen that has shown nothing before would show.
inline std::string text_of(const Ui& ui) {
  return text_of(cells::GridLayout().lay_out(ui.model(), cells::kSmallestScreen));
}

}  // namespace emberdeep::ui
