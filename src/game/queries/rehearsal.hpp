#pragma once

// How a forecast learns every way that a command can go, with no second copy of the rules.
//
// The rolls of a command form a tree. Each roll is a fork, and which rolls come after it depends on
// the way that it went:
//
//   attack -+- miss
//           +- success -- damage -+- 1 -- dodge -+- dodged
//                                 |              +- hit
//                                 +- 2 -- ...
//
// The real rules are played on a copy of the world, once for each path from the root to a leaf.
// This class stands in for the dice. It remembers the way taken at each fork, and after each play
// turns the last fork that has a way left, as an odometer does. A path's chance is the product of
// its forks' chances, so adding up the paths gives exact odds for anything that content can do.

#include <optional>
#include <span>
#include <vector>

#include "model/kinds.hpp"

namespace emberdeep {

// For when the tree is too large: only one creature's rolls fork, and all others go one way.
struct Focus {
  CreatureId subject;
  bool others_get_most = false;
};

class Rehearsal {
 public:
  explicit Rehearsal(std::optional<Focus> focus = {}) : focus_(focus) {}

  // Which way a roll goes this time. `chances` runs from the way in which least happens to the way
  // in which most does.
  int choose(CreatureId subject, std::span<const double> chances);
  // For a roll that had too many ways to list.
  void admit_guess() { guessed_ = true; }

  // These two are of the path that was just played.
  double chance() const { return chance_; }
  double breadth() const;  // How many paths there would be, if all were like it.
  bool guessed() const { return guessed_; }

  // Makes ready to play the next path. False if there is none.
  bool next();

 private:
  struct Fork {
    int taken = 0;
    int ways = 0;
  };

  std::optional<Focus> focus_;
  std::vector<Fork> path_;
  std::size_t reached_ = 0;
  double chance_ = 1;
  bool guessed_ = false;
};

}  // namespace emberdeep
