#pragma once

// What can be done with the Ember, besides running with it.

#include "ui/screens/screen.hpp"

namespace emberdeep::ui {

Response throw_ember(const Knowledge& known);

// Lists the places where the Ember can end the run, and travels to the one that is chosen.
Response pick_ending(const Knowledge& known);

}  // namespace emberdeep::ui
