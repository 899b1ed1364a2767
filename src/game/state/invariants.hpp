#pragma once

#include "base/result.hpp"
#include "game/state/world.hpp"

namespace emberdeep {

// Finds the first thing about the world that the rules could never have brought about. The rules
// trust their state, so one that comes from a file must pass this first.
Failure check_invariants(const World& world);

}  // namespace emberdeep
