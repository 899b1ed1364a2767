#pragma once

#include <functional>
#include <memory>

#include "base/result.hpp"
#include "sprites/sprites.hpp"
#include "ui/front_end.hpp"
#include "window/preferences.hpp"

namespace emberdeep::window {

// Is given the preferences when the player changes one, and as the window closes.
using Remember = std::function<void(const Preferences&)>;

// The window stays open until the front end is destroyed. It leaves signals to its owner.
Result<std::unique_ptr<ui::FrontEnd>> open_window(Sprites sprites, const Preferences& preferences,
                                                  Remember remember);

// Makes the open window report Close. Any thread may call it.
void request_close();

}  // namespace emberdeep::window
