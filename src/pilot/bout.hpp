#pragma once

#include <optional>

#include "pilot/advice.hpp"

namespace emberdeep::pilot {

// The turns that one press of the fight key plays. The first is the player's own, and each later
// one must be routine: see easy_fight.hpp.
class Bout {
 public:
  Advice next(const Knowledge& known);

 private:
  bool stands_ground(const Knowledge& known);

  std::optional<View> began_;
  std::optional<int> foes_distance_;  // When the hero last waited for it.
  int vain_waits_ = 0;                // In a row.
};

}  // namespace emberdeep::pilot
