// Keeps a held key, or a double click, from acting on what the player has not seen.
//
// A key that is held down goes on repeating after the screen has changed under it, sooner than a
// person can let go. The same key that rested the hero then retries the run. So whatever changes
// the key's meaning raises this guard, and repeats are dropped until a key is pressed afresh:
//
//   keys    r . . . r r r r r . . . . . r
//   game    rests     dies x x          retries        x dropped
//
// In a terminal, a key's first repeat looks just like a second tap. Where it matters, that key is
// kept back for a moment: if more follow it was held, and if none do it was meant.
#pragma once

#include <algorithm>
#include <deque>

#include "ui/input/input.hpp"

namespace emberdeep::ui {

class RepeatGuard {
 public:
  enum class Level : std::uint8_t {
    Open,    // The key would only do more of the same.
    Wary,    // It now means something else, or there is news to take in.
    Strict,  // The game has put up a screen that the player did not ask for.
  };

  void raise(Level level) { level_ = std::max(level_, level); }

  // Whether to act on an input now. One that is let through opens the guard again.
  bool admits(Repeat repeat);

  // Whether it keeps the key back, to see whether the keyboard goes on repeating it.
  bool delays(Press press);
  // How long until `release` should be called. Absent if no key is kept back.
  Timeout delay() const;
  std::optional<Press> release();

 private:
  Level level_ = Level::Open;
  std::deque<Press> delayed_;
};

}  // namespace emberdeep::ui
