#pragma once

#include <optional>

#include "pilot/errand.hpp"
#include "protocol/knowledge.hpp"

namespace emberdeep::pilot {

// Whether fatigue is spoiling the hero's tests.
bool is_winded(const Knowledge& known);

// A blow or a shot at the monster from where the hero stands, if one is possible.
std::optional<Command> strike(const Knowledge& known, const MonsterView& monster);

std::optional<Command> close_in(const Knowledge& known, const MonsterView& monster);

}  // namespace emberdeep::pilot
