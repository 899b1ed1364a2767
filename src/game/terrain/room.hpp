#pragma once

// Where there is room on a floor. Whatever is summoned, teleported or set down by the stairs needs
// a cell to stand in, and gets it here.

#include <optional>

#include "game/state/world.hpp"

namespace emberdeep {

// Whether a creature could be put here at once: open ground with nobody on it.
bool has_room(const Floor& floor, Point cell);
// Every cell that has room and no hazard.
BitGrid safe_room(const Floor& floor);
// The closest cell with room and no hazard, by walking; `cell` itself if it will do.
std::optional<Point> nearest_room(const Floor& floor, Point cell, int limit);
// A random cell with room that can be walked to safely from the floor's start, at least `gap` steps
// from `away_from` if there is one so far.
std::optional<Point> random_room(World& world, Point away_from, int gap);

// Whether only one creature could come at this cell from each side: a corridor or a doorway.
bool is_narrow(const TileMap& map, Point cell);

}  // namespace emberdeep
