#pragma once

// What can be done with the Ember, besides running with it.

#include "ui/screens/screen.hpp"

namespace emberdeep::ui {

Response throw_ember(const Knowledge& known);

// Lists the places that would take it, and travels to the one that is chosen.
Response pick_ending(const Knowledge& known);

}  // namespace emberdeep::ui
