#pragma once

#include <optional>
#include <utility>

#include "pilot/errand.hpp"
#include "ui/input/input.hpp"

namespace emberdeep::ui {

struct RestCost {
  int turns = 0;
  int oil = 0;
};

// The job of many turns, such as exploring or resting, that the player has handed over.
class AutoPlay {
 public:
  void start(pilot::Goal goal);
  // Gives what it cost, if it was a rest.
  RestCost stop();
  bool active() const { return errand_.has_value(); }

  pilot::Advice next(const Knowledge& known) { return errand_->next(known); }
  void observe(const View& before, const View& after);
  // The pause before its next step.
  Timeout pace() const;

  // The place that was last searched for.
  std::optional<pilot::goal::Journey> destination;

 private:
  bool resting() const;

  std::optional<pilot::Errand> errand_;
  RestCost rest_cost_;
};

}  // namespace emberdeep::ui
