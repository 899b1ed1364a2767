#pragma once

#include <emscripten/val.h>

#include <optional>

#include "ui/input/input.hpp"
#include "ui/model/screen_model.hpp"

namespace emberdeep::platform {

// What a KeyboardEvent is to the game, by the same rules as window/input/keyboard.hpp.
// Nothing for a key that belongs to the browser, such as Ctrl-R or F12.
std::optional<ui::Press> press_of(const emscripten::val& event, const ui::ScreenModel& screen);

}  // namespace emberdeep::platform
