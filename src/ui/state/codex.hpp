#pragma once

// The player's record against all that any run has met, summed from each run's Encounters.

#include <cstdint>
#include <map>
#include <string>

#include "ui/state/lobby.hpp"

namespace emberdeep::ui {

struct CodexRecord {
  int runs = 0;            // How many runs met it.
  std::int64_t count = 0;  // How often it was killed, used or taken.
  int wins = 0;            // How many runs that did so were won.
  int deaths = 0;          // How often it killed the hero.
};

// By id.
using CodexChapter = std::map<std::string, CodexRecord>;

struct Codex {
  CodexChapter monsters;
  CodexChapter items;
  CodexChapter boons;
  CodexChapter routes;
};

// Sums the open run, those in progress and the history. A scenario counts only while it is open.
Codex codex_of(const Lobby& lobby);

}  // namespace emberdeep::ui
