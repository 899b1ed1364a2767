#pragma once

#include <optional>

#include "pilot/errand.hpp"

namespace emberdeep::pilot {

// Whether fatigue is spoiling the hero's tests.
bool is_winded(const View& view, const Catalogue& catalogue);

// A blow or a shot at the monster from where the hero stands, if one is possible.
std::optional<Command> strike(const View& view, const Catalogue& catalogue,
                              const MonsterView& monster);

std::optional<Command> close_in(const View& view, const Catalogue& catalogue,
                                const MonsterView& monster);

}  // namespace emberdeep::pilot
