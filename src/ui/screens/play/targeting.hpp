#pragma once

#include <functional>
#include <string>

#include "ui/screens/screen.hpp"

namespace emberdeep::ui {

// Something to be aimed.
struct Shot {
  std::string title;  // "Throw a fizzy potion"

  std::function<Command(Point target)> command;
  Action repeat_key = Action::Fire;  // Confirms the shot, as Enter does.
  bool seeks_enemies = true;         // The cursor starts on the nearest.
  std::string about;
  std::vector<Point> places;  // The cursor's stops, if it seeks no enemies.
  std::string first_place;    // A sentence on why the first of them is suggested.
};

// Asks for a target, and asks again if the hero would be caught.
Response take_aim(const View& view, Shot shot);
// The same if the rules say that `unaimed` needs a target. Otherwise it is carried out as it is.
Response aim_if_needed(const Knowledge& known, const Command& unaimed, Shot shot);
// Why the command would be refused at any target. It is empty if some target might do.
std::string refusal_before_aiming(const Knowledge& known, const Command& unaimed);

}  // namespace emberdeep::ui
