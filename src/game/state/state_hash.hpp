#pragma once

// One number stands for the whole state of a run. The journal stores it after every move, so a
// replay knows the very move at which it went astray, and two compilers can be compared move by
// move. To keep it cheap, a floor is hashed once as the hero leaves it, since it cannot change
// then.

#include <cstdint>

#include "game/state/floor.hpp"

namespace emberdeep {

std::uint64_t digest_of(const Floor& floor);

}  // namespace emberdeep
