#pragma once

#include <vector>

#include "ui/state/knowledge.hpp"

namespace emberdeep::ui {

// A view of each floor that the hero remembers, shallowest first. Nothing is in sight on any but
// the present one, and the hero's place on those means nothing.
std::vector<View> known_floors(const Knowledge& known);

}  // namespace emberdeep::ui
