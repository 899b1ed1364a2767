#include "ui/state/auto_play.hpp"

namespace emberdeep::ui {

void AutoPlay::start(pilot::Goal goal) {
  errand_.emplace(goal);
  rest_cost_ = {};
}

RestCost AutoPlay::stop() {
  errand_.reset();
  return std::exchange(rest_cost_, {});
}

void AutoPlay::observe(const View& before, const View& after) {
  if (!resting()) return;
  const int turns = after.turn - before.turn;
  const int burned = before.hero.oil - after.hero.oil;
  rest_cost_.turns += turns;
  // A flask that is poured hides what that turn burned.
  rest_cost_.oil += burned < 0 ? turns : burned;
}

Timeout AutoPlay::pace() const {
  // Slow enough for the eye to follow a journey.
  constexpr std::chrono::milliseconds kStride{6};
  return resting() ? std::chrono::milliseconds(0) : kStride;
}

bool AutoPlay::resting() const {
  return errand_ && std::holds_alternative<pilot::goal::Rest>(errand_->goal());
}

}  // namespace emberdeep::ui
