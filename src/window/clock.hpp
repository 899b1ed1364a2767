#pragma once

#include <algorithm>
#include <chrono>

namespace emberdeep::window {

using Clock = std::chrono::steady_clock;
using Time = Clock::time_point;
using std::chrono::milliseconds;

inline constexpr Time kNever = Time::max();

struct Interval {
  Time start;
  milliseconds length{1};

  Time end() const { return start + length; }
  bool covers(Time now) const { return now >= start && now < end(); }
  // From 0 to 1.
  double progress(Time now) const {
    return std::clamp(std::chrono::duration<double>(now - start) / length, 0.0, 1.0);
  }
};

// Fast at first, and slowing to a stop.
inline double eased(double progress) {
  return 1 - ((1 - progress) * (1 - progress));
}

}  // namespace emberdeep::window
