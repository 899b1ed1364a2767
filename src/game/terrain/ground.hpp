#pragma once

// What the ground does to the creatures on it. A cell has up to four layers, and each acts through
// the effects that content gives it:
//
//   gas       the poison element's `cloud`, each turn
//   fire      the fire element's `cloud`, on entering and each turn
//   trap      its own effects, once
//   terrain   its `enter` effects, and its `stay` effects each turn

#include "game/turn/turn.hpp"

namespace emberdeep {

inline constexpr int kFloorsForTrapDamage = 2;  // A trap deals 1 more for each so many floors down.
inline constexpr int kFallShare = 5;  // A fall takes one part in this many of full health.

bool is_wading(const World& world, const Creature& creature);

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
