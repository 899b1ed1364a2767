#pragma once

#include <optional>

#include "ui/input/device.hpp"
#include "ui/model/screen_model.hpp"

namespace emberdeep::window {

// Whether the screen has no selection of its own. The gamepad then moves a focus over its buttons,
// and South presses the one in focus.
bool has_own_focus(const ui::ScreenModel& model);
// What a gamepad's button does on this screen, if it stands for one action.
std::optional<ui::ActionId> action_for(const ui::ScreenModel& model, ui::PadButton button);
// The reverse of `action_for`, so that a button on screen can show which one to press.
std::optional<ui::PadButton> pad_button_for(const ui::ScreenModel& model, ui::ActionId id);

}  // namespace emberdeep::window
