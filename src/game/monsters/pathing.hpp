#pragma once

// Searching the floor for every monster on every turn would be most of the game's time. So a
// monster tries the cheap answers first: the straight line, which serves in an open room; then the
// route that it found before, which serves while its goal has moved little; and only then a new
// search.

// Each of these gives the cell where a monster steps next, or nothing if there is no good step.

#include <optional>

#include "game/state/world.hpp"

namespace emberdeep {

// Goes round walls, hazards and, where it can, allies. It keeps the route for the next turn.
std::optional<Point> step_towards(const World& world, Creature& monster, Point goal);

// For when step_towards has found no way. It also goes through snares: webs and traps, which are
// used up by whoever enters.
std::optional<Point> step_through_snares(const World& world, const Creature& monster, Point goal);

std::optional<Point> step_away_from_target(const World& world, const Creature& monster);
std::optional<Point> step_out_of_sight(const World& world, const Creature& monster);
std::optional<Point> step_out_of_harm(const World& world, const Creature& monster);
std::optional<Point> random_step(World& world, const Creature& monster);

// Whether it could walk to the goal in so many steps, if nobody stood in the way.
bool can_reach(const World& world, const Creature& monster, Point goal, int steps);

}  // namespace emberdeep
