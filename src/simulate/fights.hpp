#pragma once

#include <utility>
#include <vector>

#include "protocol/catalogue.hpp"
#include "protocol/command.hpp"
#include "protocol/view.hpp"

namespace emberdeep::simulation {

// The hero's actions in one stretch of fighting.
struct Fight {
  int turns = 0;
  int waits = 0;
  bool boss = false;
};

// Divides a run into fights. A fight begins with a blow, and ends after more than two turns without
// one. A fight with a wounded boss goes on for as long as the boss is in view.
class FightLog {
 public:
  // Call it after each command, with the view that it led to.
  void note(const Command& command, const View& after, const Catalogue& catalogue);
  std::vector<Fight> finish() { return std::move(fights_); }

 private:
  std::vector<Fight> fights_;
  Fight current_;
  Fight lull_;  // These turns count only if the fight goes on.
};

}  // namespace emberdeep::simulation
