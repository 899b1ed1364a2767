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

#include "base/rng.hpp"
#include "model/kinds.hpp"

namespace emberdeep {

// For when the tree is too large: only one creature's rolls fork, and all others go one way.
struct Focus {
  CreatureId subject;
  bool others_get_most = false;
};

// For a search for the worst, in which monsters take their turns too. The tree is then far too
// large to walk, so each play is one guess: the hero's rolls go badly, all others go one way, and
// some go any way at all.
struct IllLuck {
  bool others_get_most = false;
  int hero_strays = 0;  // The percentage of rolls that go any way at all.
  int others_stray = 0;
  Rng rng;
};

class Rehearsal {
 public:
  explicit Rehearsal(std::optional<Focus> focus = {}) : focus_(focus) {}

  explicit Rehearsal(IllLuck ill_luck) : ill_luck_(ill_luck) {}

  bool plays_monsters() const { return ill_luck_.has_value(); }

  // Which way a roll goes this time. `chances` runs from the way in which least happens to the way
  // in which most does.
  int choose(CreatureId subject, std::span<const double> chances);
  // The same, for ways that are equally likely and in no order.
  int pick(CreatureId subject, int ways);
  // For a roll that had too many ways to list.
  void admit_guess() { guessed_ = true; }

  // These are of the path that was just played.
  double chance() const { return chance_; }
  double breadth() const;  // How many paths there would be, if all were like it.
  bool has_forked() const { return has_forked_; }
  bool guessed() const { return guessed_; }

  // Makes ready to play the next path. False if there is none.
  bool next();

 private:
  struct Fork {
    int taken = 0;
    int ways = 0;
  };

  std::optional<Focus> focus_;
  std::optional<IllLuck> ill_luck_;
  std::vector<Fork> path_;
  std::size_t reached_ = 0;
  double chance_ = 1;
  bool guessed_ = false;
  bool has_forked_ = false;
};

}  // namespace emberdeep
