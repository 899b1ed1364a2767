#pragma once

#include <algorithm>

namespace emberdeep {

inline constexpr int kD20 = 20;

// How many faces of a d20 pass a test. A natural 1 always does, and a natural 20 never.
constexpr int passing_faces(int stat, int exhaustion) {
  return std::clamp(stat - exhaustion, 1, kD20 - 1);
}

constexpr bool passes(int roll, int stat, int exhaustion) {
  return roll <= passing_faces(stat, exhaustion);
}

}  // namespace emberdeep
