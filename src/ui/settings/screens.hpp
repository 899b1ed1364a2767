#pragma once

#include "ui/screens/menu.hpp"

namespace emberdeep::ui {

ScreenPtr settings_screen(const State& state, int selected = 0);
ScreenPtr keys_screen(const State& state, int selected = 0);

// Shows `menu` over the run if one is going on, so that a theme can be judged.
ScreenPtr settings_menu(const State& state, Menu menu);

// Puts `next` in the place of the top screen, and has the settings saved.
Reaction keep_and_show(ScreenPtr next);

// F3, F4, F7 and F8 set motion and sound on any screen, unless they are bound to something else.
// True if the key was one of them.
bool adjust_ambience(State& state, Key key);

}  // namespace emberdeep::ui
