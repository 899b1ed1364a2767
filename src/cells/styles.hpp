#pragma once

// Where the model's tones, roles and hues meet the theme, and become colours.

#include "cells/cell.hpp"
#include "ui/model/map.hpp"
#include "ui/model/prose.hpp"
#include "ui/settings/theme.hpp"

namespace emberdeep::cells {

Style style_of(const ui::Theme& theme, const ui::Span& span);
// `light` is from 0 to 100, and matters only to stone.
Cell letter_of(const ui::Theme& theme, const ui::Symbol& symbol, int light = 0);

// The tile alone, lit or remembered.
Cell ground_letter(const ui::Theme& theme, const ui::MapCell& cell);
// Whatever matters most in a cell, with its marks, any preview and the cursor.
Cell map_letter(const ui::Theme& theme, const ui::MapModel& map, Point at);

}  // namespace emberdeep::cells
