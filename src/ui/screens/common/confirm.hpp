#pragma once

#include <string>

#include "ui/screens/screen.hpp"

namespace emberdeep::ui {

// Asks a question of yes or no.
Response confirm(std::string question, Handler on_yes, Overlay overlay = {});

}  // namespace emberdeep::ui
