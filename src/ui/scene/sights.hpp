#pragma once

#include <string>
#include <vector>

#include "ui/state.hpp"

namespace emberdeep::ui {

// An item or a feature of the map that is worth naming.
struct Landmark {
  Point at;
  Cell letter;
  std::string label;
};

enum class Scope : std::uint8_t { InView, Remembered };

// Items, then the nearest of each kind of feature, both nearest first.
std::vector<Landmark> landmarks(const State& state, Scope scope);

}  // namespace emberdeep::ui
