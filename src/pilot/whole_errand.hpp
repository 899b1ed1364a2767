#pragma once

#include <functional>

#include "pilot/errand.hpp"

namespace emberdeep::pilot {

struct ErrandEnd {
  Halt halt{Reason::Interrupted};
  int moves = 0;
};

// Plays an errand to its end at once, for a program. A player's is paced by the interface instead.
// `play` carries out a command and brings `known.view` up to date, or gives false to stop.
ErrandEnd play_whole_errand(const Goal& goal, Knowledge known, StillMonsters& still,
                            const std::function<bool(const Command&)>& play);

}  // namespace emberdeep::pilot
