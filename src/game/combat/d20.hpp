#pragma once

// A test rolls a d20, and passes if the roll is no higher than the stat less exhaustion.

#include <algorithm>

#include "game/turn/luck.hpp"

namespace emberdeep {

inline constexpr int kD20 = 20;

// How many faces of a d20 pass a test. A natural 1 always does, and a natural 20 never.
constexpr int passing_faces(int stat, int exhaustion) {
  return std::clamp(stat - exhaustion, 1, kD20 - 1);
}

// Rolls a test to avoid something, such as a dodge. A high roll fails, and so makes more happen.
inline bool passes(Luck& luck, int stat, int exhaustion) {
  const int faces = passing_faces(stat, exhaustion);
  return luck.face(kD20, {faces}, Favours::High) <= faces;
}

}  // namespace emberdeep
