#include "ui/state/auto_play.hpp"

#include "ui/state/knowledge.hpp"

namespace emberdeep::ui {

void AutoPlay::start(Job job) {
  job_ = std::move(job);
  rest_cost_ = {};
  peeked_.reset();
  steps_ = 0;
}

RestCost AutoPlay::stop() {
  job_.reset();
  peeked_.reset();
  return std::exchange(rest_cost_, {});
}

const pilot::Errand* AutoPlay::errand() const {
  if (!job_) return nullptr;
  return roaming() ? &std::get<pilot::Roam>(*job_).leg() : &std::get<pilot::Errand>(*job_);
}

bool AutoPlay::fighting() const {
  return job_ && std::holds_alternative<pilot::goal::Fight>(errand()->goal());
}

std::optional<Point> AutoPlay::journeys_end() const {
  const auto* journey = job_ ? std::get_if<pilot::goal::Journey>(&errand()->goal()) : nullptr;
  return journey != nullptr ? std::optional(journey->to) : std::nullopt;
}

void AutoPlay::remember_destination() {
  destination = std::get<pilot::goal::Journey>(errand()->goal());
}

pilot::Advice AutoPlay::next(const Knowledge& known) {
  pilot::Advice advice = peek(known);
  peeked_.reset();
  if (const auto* halt = std::get_if<pilot::Halt>(&advice)) last_halt_ = halt->reason;
  return advice;
}

const pilot::Advice& AutoPlay::peek(const Knowledge& known) {
  const auto advise = [&](auto& job) { return job.next(known); };
  if (!peeked_)
    peeked_ = job_ ? std::visit(advise, *job_) : pilot::Halt{pilot::Reason::Interrupted};
  return *peeked_;
}

void AutoPlay::observe(const View& before, const View& after) {
  ++steps_;
  last_halt_.reset();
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
  return job_ && errand()->is_resting();
}

}  // namespace emberdeep::ui
