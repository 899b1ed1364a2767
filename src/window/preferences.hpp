#pragma once

#include "play/preferences/window_preferences.hpp"

namespace emberdeep::window {

using Preferences = play::WindowPreferences;

}  // namespace emberdeep::window
