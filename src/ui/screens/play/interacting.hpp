#pragma once

// Putting a hand to shrines, prizes, braziers and whatever else answers to one.

#include <string>
#include <vector>

#include "ui/screens/screen.hpp"

namespace emberdeep::ui {

// Whether the cell holds such a thing, though it may be far off, sealed or too dear.
bool is_usable(const Knowledge& known, Point cell);

// Those beside the hero. What can be used now shuts out what cannot.
std::vector<Point> usable_cells(const Knowledge& known);

// "take a sword", "light the cold brazier for 12 oil".
std::string interaction_text(const Knowledge& known, Point cell);

// With the one thing beside the hero. If there are more, it asks which.
Response interact(const Knowledge& known);

// The hero has walked into it, perhaps by mistake, so what costs something is asked about.
Response bump_into(const Knowledge& known, Point cell);

}  // namespace emberdeep::ui
