#pragma once

#include "ui/screens/screen.hpp"

namespace emberdeep::ui {

// One notch up for 1, and down for -1.
Response turn_flame(const Knowledge& known, int step);

// To the high flame from any other, and from that back to open.
Response flare(const Knowledge& known);

Response pick_flame(const Knowledge& known);

}  // namespace emberdeep::ui
