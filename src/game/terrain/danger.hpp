#pragma once

// ground.hpp does things to a creature, and this says beforehand how bad they would be. The answer
// depends on who asks: a chasm is nothing to a bat, nor lava to a fireproof hero.

#include <span>

#include "game/state/world.hpp"

namespace emberdeep {

bool springs_traps(const Creature& creature);
// Whether one of its traits keeps the terrain's effects off it.
bool is_spared(const Creature& creature, const TerrainDef& terrain);

// What standing on this tile could cost this creature. It is the one rule on hazards: monsters'
// paths, shoves and the answers that clients get all come from it.
Danger danger_to(const World& world, const Creature& creature, Tile tile);
// The same for its terrain, trap, fire or gas alone.
Danger terrain_danger_to(const World& world, const Creature& creature, Terrain terrain);
Danger trap_danger_to(const World& world, const Creature& creature, TrapKind trap);
Danger cloud_danger_to(const World& world, const Creature& creature, Element cloud);

// The danger of effects that go off once, as a trap's or a fixture's do. They are at worst a
// nuisance, since the cell is safe to stay in.
Danger one_off_danger_to(const World& world, const Creature& creature,
                         std::span<const Effect> effects);

}  // namespace emberdeep
