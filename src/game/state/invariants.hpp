#pragma once

#include "base/result.hpp"
#include "game/state/world.hpp"

namespace emberdeep {

// The first thing about the world that the rules could never have brought about.
Failure check_invariants(const World& world);

}  // namespace emberdeep
