#pragma once

#include <memory>

#include "sprites/sprites.hpp"
#include "terminal/signals.hpp"
#include "ui/front_end.hpp"

namespace emberdeep::app {

// The window, joined to its file of preferences and to the process's signals.
// In a build with no SDL3, the error says how to get it.
Result<std::unique_ptr<ui::FrontEnd>> open_desktop(const Sprites& sprites,
                                                   const terminal::Signals& signals);

}  // namespace emberdeep::app
