#pragma once

// How a hunting monster fights, by its traits.

#include <optional>

#include "game/turn/turn.hpp"

namespace emberdeep {

inline constexpr int kBlowsInRhythm = 2;  // Plain ones, before a guard or a heave.

void hunt(Turn& turn, Creature& monster);

// Strikes its target if it can. True if it did, or meant to.
bool try_melee(Turn& turn, Creature& monster);

void step_or_wait(Turn& turn, Creature& monster, std::optional<Point> step);

}  // namespace emberdeep
