#pragma once

#include <vector>

#include "ui/screens/screen.hpp"

namespace emberdeep::ui {

// The actions that matter at this moment of play. The most needed come first, because a narrow
// screen drops those that do not fit.
std::vector<Button> play_buttons(const Knowledge& known, const KeyMap& keys);

}  // namespace emberdeep::ui
