#pragma once

// What the ground does to the creatures on it.

#include "game/turn.hpp"

namespace emberdeep {

inline constexpr int kFloorsForTrapDamage = 2;  // A trap deals 1 more for each so many floors down.

inline constexpr int kWebTurns = 4;
inline constexpr int kBurningTurns = 3;
inline constexpr int kGasPoisonTurns = 3;
// Lava takes one part in this many of the hero's maximum hit points each turn, and a fall likewise.
inline constexpr int kLavaShare = 3;
inline constexpr int kFallShare = 5;

bool is_wading(const World& world, const Creature& creature);

// Whether standing on this tile would cost the creature anything.
bool is_hazard_to(const Creature& creature, Tile tile);

// On arriving in a cell, or when the cell changes underfoot.
void meet_ground(Turn& turn, Creature& creature);

// On each turn spent in a cell.
void endure_ground(Turn& turn, Creature& creature);

// False if the cell has no trap.
bool spring_trap(Turn& turn, Point cell);

}  // namespace emberdeep
