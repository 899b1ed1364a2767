#pragma once

#include <optional>

#include "ui/input/device.hpp"
#include "ui/model/screen_model.hpp"

namespace emberdeep::window {

// Such a screen has no selection, so the gamepad moves a focus over it, which South presses.
bool has_own_focus(const ui::ScreenModel& model);
// What a gamepad's button does on this screen, if it stands for one action.
std::optional<ui::ActionId> action_for(const ui::ScreenModel& model, ui::PadButton button);
// The way back, for a picture on the action's button.
std::optional<ui::PadButton> pad_button_for(const ui::ScreenModel& model, ui::ActionId id);

}  // namespace emberdeep::window
