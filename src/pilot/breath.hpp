#pragma once

// When a guard, a heave or a wait beats a plain blow. These are rules of thumb, fitted to the best
// play that `emberdeep simulate --duels` works out, and they read only the odds that the View
// gives.

#include <optional>

#include "protocol/command.hpp"
#include "protocol/knowledge.hpp"

namespace emberdeep::pilot {

// Whether fatigue is spoiling the hero's tests.
bool is_winded(const Knowledge& known);

// The move that is plainly better than a blow at this foe, if one is.
std::optional<Command> breath_move(const Knowledge& known, const MonsterView& foe);

}  // namespace emberdeep::pilot
