#pragma once

// The unseen part of a floor is guessed by making a whole new floor of that depth, and laying the
// hero's memory over it. The two will not meet neatly, so passages are then dug to join them, and
// whatever every floor must have, such as its stairs, is put somewhere unseen.

#include "game/state/world.hpp"

namespace emberdeep {

// The floor with nothing but what the hero remembers of it. Its map still has unknown cells.
Floor known_part_of(const Floor& floor);

bool holds_boss(const Floor& floor);

struct FloorBeliefs {
  bool has_boss = false;
  bool has_hero = false;
};

// Completes `world.floor`, which `known_part_of` gave, from the world's seed.
void guess_floor(World& world, FloorBeliefs beliefs, Rng& rng);

}  // namespace emberdeep
