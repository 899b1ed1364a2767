#pragma once

// The lantern has four flames, and each trades oil and secrecy for sight:
//
//   shuttered   sees the next cells, lights none   noticed from 2 steps   hears    burns nothing
//   low         lights radius 3                    from 4                 hears    burns a third
//   open        lights all in sight                from anywhere          heals    burns 1
//   high        the same, and glares               wakes all in sight     heals    burns 4
//
// The numbers are content: see FlameDef. The lantern is also a thing, which can be set down. It
// then lights its own surroundings, and leaves the hero to see as if it were shuttered.

#include "game/turn/turn.hpp"

namespace emberdeep {

// The definition of the flame that is burning. A lantern with no oil counts as shuttered.
const FlameDef& burning_flame(const World& world);
// The same if the lantern is in the hero's hand, and otherwise the shuttered one.
const FlameDef& held_flame(const World& world);
Point lantern_cell(const World& world);

// The radius that the lantern reaches, from wherever it is.
int flame_radius(const World& world);
// Whether a wick's beam falls on the cell, if nothing is in the way.
bool is_in_beam(const World& world, Point cell);

// The flame as boons and monsters take it, which a wick may make less than it is.
Flame seeming_flame(const World& world);

// The radius within which the hero sees without any other light.
int sight_radius(const World& world);

void set_flame(Turn& turn, Flame flame);
// Says whether anything changed.
bool put_out_lantern(Turn& turn, event::Notice how);

// Whether the flame dazzles a creature in this cell.
bool is_in_glare(const World& world, Point cell);
// One turn of what the flame does to those about it.
void shine_lantern(Turn& turn);

// Keeps a lantern that was set down within reach, when the ground changes under it.
void resettle_lantern(Turn& turn);

}  // namespace emberdeep
