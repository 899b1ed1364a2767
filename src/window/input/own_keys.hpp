#pragma once

#include <optional>
#include <string>

#include "base/geometry.hpp"
#include "ui/input/key.hpp"
#include "window/preferences.hpp"

namespace emberdeep::window {

// If the key is one of the window's own, changes the preferences and says what it did.
std::optional<std::string> toggle_preference(Preferences& preferences, ui::Key key);

// 1 for a key that zooms in, -1 for one that zooms out, and otherwise 0.
int zoom_step(ui::Key key);

// A step that would change nothing on screen is not taken.
void zoom(Preferences& preferences, int step, Size window, double scale);

}  // namespace emberdeep::window
