#pragma once

// Time, by the energy system. Creatures differ in speed, yet the game goes in whole turns. So each
// turn gives every creature energy equal to its speed, and an action costs 100. What is left over
// is kept:
//
//   turn                1    2    3    4
//   hero, speed 100     act  act  act  act
//   bat, speed 150      act  act  act  act       150 -> 50,  200 -> 0,  and so on
//                            act       act
//   snail, speed 50          act       act
//
// Haste, slowness and a stagger are then all one thing: more or less energy. The alternative, a
// queue ordered by the time of each next action, allows finer speeds, but has no "turn" for fire,
// gas and statuses to tick on, and the player can no longer count on one reply for each move.
//
// Within a turn the order is fixed: the lantern, the hero's ground and statuses, wind-ups that are
// due, each monster in the order that it arrived, and then fire and gas.

#include "game/turn/turn.hpp"

namespace emberdeep {

// Charges the hero for an action, and runs the world until the hero can act again.
void pass_time(Turn& turn);

}  // namespace emberdeep
