#pragma once

// The few times in a run that deserve a title: a new floor, a boss, the Ember.
//
// None of them holds up the game or takes a key. The boss's and the floor's fade by themselves.

#include <optional>
#include <set>
#include <string>

#include "ui/model/screen_model.hpp"
#include "window/clock.hpp"

namespace emberdeep::window {

struct Moment {
  enum class Kind : std::uint8_t { Floor, Boss, Ember };

  Kind kind{};
  std::string title;
  std::string line;
  std::optional<ui::Icon> icon;
  Interval interval;
};

class Moments {
 public:
  // Call it with every model.
  void follow(const ui::ScreenModel& model, Time now);
  std::optional<Moment> at(Time now) const;

 private:
  std::optional<Moment> latest_;
  int step_ = 0;
  int visit_ = 0;
  std::set<std::string> bosses_met_;  // On this visit to the floor.
};

}  // namespace emberdeep::window
