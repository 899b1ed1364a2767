#pragma once

// The screens of a run in progress.

#include <optional>

#include "ui/screens/screen.hpp"

namespace emberdeep::ui {

ScreenPtr play_screen();
ScreenPtr game_menu(const Context& context);
// Asks for one of the boons, items or shrine's offers that the rules are waiting on.
ScreenPtr choice_screen(const Context& context, const Choice& choice);
ScreenPtr ending_screen(const Context& context);
// A map, or for a listener a list.
ScreenPtr last_floor_screen(const Context& context, const View& revealed);
ScreenPtr examine_screen(const Knowledge& known, std::optional<Point> start = {});
ScreenPtr overview_screen(const Knowledge& known);

// Asks for a target if it needs one.
Response use_ability(const Knowledge& known, const AbilityView& ability);

// Each of these opens a screen, unless there is nothing to choose among.
Response open_search(const Knowledge& known, const AutoPlay& auto_play);
Response pick_ability(const Knowledge& known);
Response pick_door(const Knowledge& known, const KeyMap& keys);
Response aim_weapon(const Knowledge& known);

}  // namespace emberdeep::ui
