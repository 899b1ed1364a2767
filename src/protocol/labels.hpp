#pragma once

#include <map>

#include "model/kinds.hpp"

namespace emberdeep {

// For a player who cannot point at a creature: which of its kind each one is, counted from 1.
// One that has had no need to be told from another is left out.
using Labels = std::map<CreatureId, int>;

}  // namespace emberdeep
