#pragma once

#include <string_view>

#include "ui/screen.hpp"

// How the tutorial shows itself.
namespace emberdeep::ui {

// Puts the player's own key, or command, in place of an action's id in braces: "{explore}".
// "{press}" and "{Press}" become the verb that suits.
Line with_keys(const State& state, std::string_view text);

// Empty outside the tutorial.
Line lesson_text(const State& state);

// Across the top of the map.
void draw_lesson(Canvas& canvas, const State& state);

ScreenPtr graduation_screen(const State& state);
Reaction leave_tutorial(State& state);

}  // namespace emberdeep::ui
