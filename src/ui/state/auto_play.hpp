#pragma once

#include <optional>
#include <utility>
#include <variant>

#include "pilot/errand.hpp"
#include "pilot/roam.hpp"
#include "ui/input/input.hpp"

namespace emberdeep::ui {

struct RestCost {
  int turns = 0;
  int oil = 0;
};

// The job of many turns, such as exploring or resting, that the player has handed over.
class AutoPlay {
 public:
  using Job = std::variant<pilot::Errand, pilot::Roam>;

  void start(Job job);
  // Returns the turns and the oil that the job spent on resting.
  RestCost stop();
  bool active() const { return job_.has_value(); }

  bool fighting() const;
  bool roaming() const { return job_ && std::holds_alternative<pilot::Roam>(*job_); }
  // How many commands it has seen carried out.
  int steps() const { return steps_; }
  // Where it is bound, if it is a journey.
  std::optional<Point> journeys_end() const;
  pilot::Advice next(const Knowledge& known);
  // What `next` will give. The run must not change before then.
  const pilot::Advice& peek(const Knowledge& known);
  void observe(const View& before, const View& after);
  // The pause before its next step.
  Timeout pace() const;

  // Why the last job halted, unless the player has played a turn since.
  std::optional<pilot::Reason> last_halt() const { return last_halt_; }

  // Sets `destination` from the present job, which must be a journey.
  void remember_destination();
  // The place that was last searched for.
  std::optional<pilot::goal::Journey> destination;

 private:
  const pilot::Errand* errand() const;
  bool resting() const;

  std::optional<Job> job_;
  RestCost rest_cost_;
  std::optional<pilot::Advice> peeked_;
  std::optional<pilot::Reason> last_halt_;
  int steps_ = 0;
};

}  // namespace emberdeep::ui
