#pragma once

#include <string>

#include "ui/screens/screen.hpp"

namespace emberdeep::ui {

// Asks a question of yes or no.
Response confirm(std::string question, Handler on_yes, Overlay overlay = {});

// Asks before a command. The question may follow a run of movement keys, and y and n are moves too,
// so keys that are already on their way cannot answer it.
Response confirm_command(std::string question, Command command, Overlay overlay);

}  // namespace emberdeep::ui
