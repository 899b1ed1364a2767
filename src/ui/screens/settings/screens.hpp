#pragma once

#include <optional>
#include <string>

#include "ui/screens/common/menu.hpp"

namespace emberdeep::ui {

ScreenPtr settings_screen(const Context& context, int selected = 0);
ScreenPtr keys_screen(const Context& context, int selected = 0);
// Shows `menu` over the run if one is going on, so that a theme can be judged.
ScreenPtr settings_menu(const Knowledge& known, Menu menu);

// F3, F4, F7 and F8 set motion and sound on any screen, unless they are bound to something else.
// If the key is one of them, this changes the settings and says what it did.
std::optional<std::string> adjust_ambience(Settings& settings, Key key);

}  // namespace emberdeep::ui
