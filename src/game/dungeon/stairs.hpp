#pragma once

// A floor is made from the seed when the hero first reaches it, and kept as it was left. No turns
// run there meanwhile. On the hero's return, its monsters recover for the time that has passed.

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
