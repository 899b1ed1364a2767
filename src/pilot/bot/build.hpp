#pragma once

// The bot knows no boon by name. The catalogue gives the gist of each: which habits it pays for,
// and which statuses it gives or wants. The sum of those is the build. The bot takes up the habits
// that its build pays for, and prefers offers that pay for the same ones, so builds grow by
// themselves.

#include "protocol/knowledge.hpp"

namespace emberdeep::pilot {

struct Build {
  EnumMap<Habit, int> rewards;  // How many of its parts pay for each. A keystone counts twice.
  KindSet<StatusKind> gives;
  KindSet<StatusKind> wants;

  void add(const Gist& gist, int weight = 1);
  bool pays_for(Habit habit) const { return rewards[habit] > 0; }
  // More than 0 if it does better under an open flame, and less if under a low one.
  int brightness() const {
    return rewards[Habit::Bright] + rewards[Habit::Flaring] - rewards[Habit::Dim] -
           rewards[Habit::Unlit];
  }
};

// The kit and the boons. Gear is judged against these alone, or it would vote for itself.
Build chosen_build(const Knowledge& known);
// With the gear in use, too.
Build whole_build(const Knowledge& known);

// What something would add to a build that attacks by these means. 0 is nothing to speak of.
int appeal_of(const Gist& gist, const Build& build, Means means);

}  // namespace emberdeep::pilot
