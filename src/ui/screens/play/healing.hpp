#pragma once

// The one key that drinks a healing potion, so that nobody searches the pack in a crisis.

#include <string>

#include "ui/screens/screen.hpp"

namespace emberdeep::ui {

// The known potion that the key would drink, or null.
const PackEntry* healing_potion(const Knowledge& known);
// It is empty if the key would work.
std::string why_not_heal(const Knowledge& known);
Response heal(const Knowledge& known);

}  // namespace emberdeep::ui
