#include "ui/state/auto_play.hpp"

#include "ui/state/knowledge.hpp"

namespace emberdeep::ui {

void AutoPlay::start(pilot::Errand errand) {
  errand_ = std::move(errand);
  rest_cost_ = {};
  peeked_.reset();
  steps_ = 0;
}

RestCost AutoPlay::stop() {
  errand_.reset();
  peeked_.reset();
  return std::exchange(rest_cost_, {});
}

bool AutoPlay::fighting() const {
  return errand_ && std::holds_alternative<pilot::goal::Fight>(errand_->goal());
}

std::optional<Point> AutoPlay::journeys_end() const {
  const auto* journey = errand_ ? std::get_if<pilot::goal::Journey>(&errand_->goal()) : nullptr;
  return journey != nullptr ? std::optional(journey->to) : std::nullopt;
}

pilot::Advice AutoPlay::next(const Knowledge& known) {
  pilot::Advice advice = peek(known);
  peeked_.reset();
  return advice;
}

const pilot::Advice& AutoPlay::peek(const Knowledge& known) {
  if (!peeked_) peeked_ = errand_ ? errand_->next(known) : pilot::Halt{pilot::Reason::Interrupted};
  return *peeked_;
}

void AutoPlay::observe(const View& before, const View& after) {
  ++steps_;
  if (!resting()) return;
  rest_cost_.turns += after.turn - before.turn;
  rest_cost_.oil += std::max(0, all_oil(before.hero) - all_oil(after.hero));
}

Timeout AutoPlay::pace() const {
  // Slow enough for the eye to follow a journey, and for a hand to stop a fight.
  constexpr std::chrono::milliseconds kStride{6};
  constexpr std::chrono::milliseconds kBlow{60};
  if (fighting()) return kBlow;
  return resting() ? std::chrono::milliseconds(0) : kStride;
}

bool AutoPlay::resting() const {
  return errand_ && errand_->is_resting();
}

}  // namespace emberdeep::ui
