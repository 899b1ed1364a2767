#pragma once

// Keeps a screen that opens by itself from taking input that was meant for the one before.
//
// The second half of a double click on the stairs would land on a boon, and a step west would pick
// the boon that is labelled a. So such input is dropped for a short grace period, while the screen
// fades in. If more keeps coming, the player has not noticed the screen yet, and the period grows.

#include <algorithm>

#include "window/clock.hpp"

namespace emberdeep::window {

class Grace {
 public:
  static constexpr milliseconds kLength{400};

  void begin(Time now) {
    ends_ = now + kLength;
    latest_end_ = now + (4 * kLength);
  }

  bool admits(Time now) {
    if (now >= ends_) return true;
    ends_ = std::min(latest_end_, std::max(ends_, now + (kLength / 2)));
    return false;
  }

  Time ends() const { return ends_; }

 private:
  Time ends_;
  Time latest_end_;
};

}  // namespace emberdeep::window
