#pragma once

// What the tutorial shows: each lesson's card, in the player's own keys, and the screen at its end.

#include <optional>
#include <string_view>

#include "ui/screens/screen.hpp"

namespace emberdeep::ui {

// Puts the player's own key, or command, in place of an action's id in braces: "{explore}".
// "{press}" and "{Press}" become the verb that suits.
Line with_keys(const Wording& wording, std::string_view text);

// The actions that the present lesson names, so that a window can light up their buttons.
std::vector<Action> actions_taught(const Tutor& tutor, const Wording& wording);
// Its text is empty once every lesson of the floor is learnt.
Card lesson_card(const Tutor& tutor, const Wording& wording);

ScreenPtr graduation_screen(const Wording& wording);
Response leave_tutorial();

}  // namespace emberdeep::ui
