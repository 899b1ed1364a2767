// A terminal sends the same bytes for a key that is held as for one that is tapped, and does not
// count clicks. Only the rhythm tells them apart:
//
//   held     l . . . . . . l l l l l l      one long pause, and then a stream
//   tapped   l . . l . . . l . . l
#pragma once

#include <chrono>
#include <optional>

#include "cells/events.hpp"

namespace emberdeep::terminal {

class RepeatDetector {
 public:
  using Time = std::chrono::steady_clock::time_point;

  // Show it every event, with the time at which it came.
  ui::Repeat judge(const cells::DeviceEvent& event, Time now);

 private:
  ui::Repeat judge_key(ui::Key key, Time now);
  ui::Repeat judge_click(const cells::Mouse& click, Time now);

  std::optional<ui::Key> key_;
  std::optional<cells::Mouse> click_;
  Time last_;
  bool after_pause_ = false;  // The last key came as late as a first repeat would.
  int burst_ = 0;             // How many times in a row it has come as fast as repeats do.
};

}  // namespace emberdeep::terminal
