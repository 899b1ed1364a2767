#pragma once

// Using shrines, prizes, braziers and any other thing that command::Interact works on.

#include <string>
#include <vector>

#include "ui/screens/screen.hpp"

namespace emberdeep::ui {

// Whether the cell holds such a thing, though it may be far off, sealed or too dear.
bool is_usable(const Knowledge& known, Point cell);

// Such cells beside the hero. If any can be used right now, only those are given.
std::vector<Point> usable_cells(const Knowledge& known);

// "take a sword", "light the cold brazier for 12 oil".
std::string interaction_text(const Knowledge& known, Point cell);

// Uses the one thing beside the hero, or asks which. With none, it heads for the shrine, or lists
// the endings if the hero has the Ember.
Response interact(const Knowledge& known);

// The hero has walked into it, perhaps by mistake, so what costs something is asked about.
Response bump_into(const Knowledge& known, Point cell);

}  // namespace emberdeep::ui
