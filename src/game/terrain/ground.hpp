#pragma once

// What the ground does to the creatures on it. A cell has up to four layers, and each acts through
// the effects that content gives it:
//
//   gas       the poison element's `cloud`, each turn
//   fire      the fire element's `cloud`, on entering and each turn
//   trap      its own effects, once
//   terrain   its `enter` effects, and its `stay` effects each turn

#include <span>

#include "game/turn/turn.hpp"

namespace emberdeep {

inline constexpr int kFloorsForTrapDamage = 2;  // A trap deals 1 more for each so many floors down.
inline constexpr int kFallShare = 5;  // A fall takes one part in this many of full health.

bool is_wading(const World& world, const Creature& creature);

// What standing on this tile could cost this creature. It is the one rule on hazards: monsters'
// paths, shoves and the answers that clients get all come from it.
Danger danger_to(const World& world, const Creature& creature, Tile tile);
// The same for its terrain, trap, fire or gas alone.
Danger terrain_danger_to(const World& world, const Creature& creature, Terrain terrain);
Danger trap_danger_to(const World& world, const Creature& creature, TrapKind trap);
Danger cloud_danger_to(const World& world, const Creature& creature, Element cloud);

// And for effects that go off once, as a trap's or a fixture's do. They are at worst a nuisance,
// since the cell is safe to stay in.
Danger one_off_danger_to(const World& world, const Creature& creature,
                         std::span<const Effect> effects);

// On arriving in a cell from another.
void meet_ground(Turn& turn, Creature& creature, Point from);
// When the cell changes underfoot, or the creature comes down onto it.
void meet_ground(Turn& turn, Creature& creature);
// On each turn spent in a cell.
void endure_ground(Turn& turn, Creature& creature);
// On touching a cell's fire or gas.
void meet_cloud(Turn& turn, Creature& creature, Element cloud);

// False if the cell has no trap.
bool spring_trap(Turn& turn, Point cell);

}  // namespace emberdeep
