#pragma once

// Compares the views before and after a step, to tell whether the player should look up.

#include "ui/state/knowledge.hpp"

namespace emberdeep::ui {

// Whether the hero lost health, and is now badly hurt.
bool health_fell_low(const View& before, const View& after);
// Whether moves that were typed before this step can no longer be trusted.
bool danger_grew(const View& before, const View& after);

}  // namespace emberdeep::ui
