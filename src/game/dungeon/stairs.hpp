#pragma once

// Passing from floor to floor.

#include "game/turn/turn.hpp"

namespace emberdeep {

// Hunters that could walk to the hero in so many steps follow by the stairs.
inline constexpr int kFollowingRange = 2;

// Makes `world.floor` the floor that the seed gives here, with nobody arrived yet.
void generate_floor(World& world, int depth, std::optional<RouteKind> route);

// Leaves the hero ready to act on the new floor. The caller counts the time.
void change_floor(Turn& turn, event::Passage passage);

void fall_if_unsupported(Turn& turn);

}  // namespace emberdeep
