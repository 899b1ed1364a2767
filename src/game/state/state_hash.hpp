#pragma once

#include <cstdint>

#include "game/state/floor.hpp"

namespace emberdeep {

std::uint64_t digest_of(const Floor& floor);

}  // namespace emberdeep
