#pragma once

#include <cstdint>
#include <vector>

#include "ui/model/hud.hpp"
#include "ui/state/knowledge.hpp"

namespace emberdeep::ui {

enum class Scope : std::uint8_t { InView, Remembered };

// What is worth naming: items, and then the nearest of each kind of feature, both nearest first.
std::vector<Landmark> landmarks(const Knowledge& known, Scope scope);
// The same, after the enemies and the allies that are in view.
std::vector<Landmark> creatures_and_landmarks(const Knowledge& known, Scope scope);

}  // namespace emberdeep::ui
