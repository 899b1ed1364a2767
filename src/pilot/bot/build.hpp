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

// Counts only the kit and the boons. Gear is judged against this, or what is worn would always seem
// to suit the build.
Build chosen_build(const Knowledge& known);
// Counts the gear in use as well.
Build whole_build(const Knowledge& known);

// What something would add to a build that attacks by these means. 0 is nothing to speak of.
int appeal_of(const Gist& gist, const Build& build, Means means);

}  // namespace emberdeep::pilot
