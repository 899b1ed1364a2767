#pragma once

// The buttons that a window shows during play.

#include <vector>

#include "ui/screens/screen.hpp"

namespace emberdeep::ui {

// `hints` are the actions that matter now, of which some become prompts.
Hotbar hotbar_of(const Context& context, const std::vector<Button>& hints);

// What pressing one of them would cost.
Cost cost_of_button(const Context& context, ActionId id);

}  // namespace emberdeep::ui
