#pragma once

// One number stands for the whole state of a run. The journal stores it after every move, so a
// replay knows the very move at which it went astray, and two compilers can be compared move by
// move. To keep it cheap, a floor is hashed once as the hero leaves it, since it cannot change
// then.

#include <cstdint>

#include "game/state/world.hpp"

namespace emberdeep {

std::uint64_t digest_of(const Floor& floor, const Numbering& numbering);

// Whether a hash from a file is this world's, as it is taken today or as release 0.1.0 took it.
bool has_hash(const World& world, std::uint64_t stored);

}  // namespace emberdeep
