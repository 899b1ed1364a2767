#pragma once

// The player's record against all that any run has met, summed from each run's Encounters.

#include <cstdint>
#include <map>
#include <string>

#include "ui/state/lobby.hpp"

namespace emberdeep::ui {

struct CodexRecord {
  int runs = 0;            // That met it.
  std::int64_t count = 0;  // Of kills, uses or takings.
  int wins = 0;            // Of the runs with a count.
  int deaths = 0;          // That it dealt.
};

// By id.
using CodexChapter = std::map<std::string, CodexRecord>;

struct Codex {
  CodexChapter monsters;
  CodexChapter items;
  CodexChapter boons;
  CodexChapter routes;
};

// Of the open run, those in progress and the history. A scenario counts only while it is open.
Codex codex_of(const Lobby& lobby);

}  // namespace emberdeep::ui
