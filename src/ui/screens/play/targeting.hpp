#pragma once

#include <functional>
#include <string>

#include "ui/screens/screen.hpp"

namespace emberdeep::ui {

// Something to be aimed.
struct Shot {
  std::string title;  // "Throw a fizzy potion"
  Aim aim;
  bool harmful = true;
  std::function<Command(Point target)> command;
  Action repeat_key = Action::Fire;  // Looses it, as Enter does.
  bool seeks_enemies = true;         // The cursor starts on the nearest.
  std::string about;
};

// Asks for a target if the shot needs one, and asks again if the hero would be caught.
Response take_aim(const Knowledge& known, Shot shot);

}  // namespace emberdeep::ui
