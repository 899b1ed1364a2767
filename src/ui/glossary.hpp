#pragma once

#include "ui/state.hpp"

namespace emberdeep::ui {

// A paragraph on each number, state of mind and status that the screen can show.
Prose glossary(const State& state);

}  // namespace emberdeep::ui
