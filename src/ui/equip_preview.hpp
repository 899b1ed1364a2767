#pragma once

#include "ui/state.hpp"

namespace emberdeep::ui {

// What would change if the item were equipped, and if it were enchanted.
Prose describe_equip_preview(const State& state, const SeenItem& item, bool in_use);

}  // namespace emberdeep::ui
