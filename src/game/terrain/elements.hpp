#pragma once

// Fire and gas are counters on tiles, and spread as a cellular automaton: each turn every burning
// or gassy cell counts down, and passes something to its four neighbours. Gas loses strength as it
// spreads, so a cloud has an edge:
//
//   turn 0     .  .  12 .  .         turn 1     .  8  11 8  .
//
// The map keeps a layer of just those cells, so a floor on which nothing burns costs nothing.

#include "game/turn/turn.hpp"

namespace emberdeep {

// Each says whether anything changed.

// Sets a cell alight. Bare ground burns briefly; water does not burn.
bool ignite(Turn& turn, Point cell);

// Sets a cell alight only if something there can burn.
bool kindle(Turn& turn, Point cell);

bool release_gas(Turn& turn, Point cell);

// Lays terrain over a cell, as far as what is there allows.
bool spread_terrain(Turn& turn, Point cell, Terrain terrain);

// Makes the cell that terrain, whatever is there.
bool replace_terrain(Turn& turn, Point cell, Terrain terrain);
// What damage of an element does to the cell where it lands.
bool strike_ground(Turn& turn, Point cell, Element element, bool has_victim);

bool can_topple(const World& world, Point cell);
// Spills fire on the cell and the two beyond, as a brazier's coals do.
void topple(Turn& turn, Point cell, Point way);

// One turn of fire and drifting gas.
void tick_elements(Turn& turn);

}  // namespace emberdeep
