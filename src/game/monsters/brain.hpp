#pragma once

// A monster's mind is a small state machine. Its traits decide how it behaves in each state, so a
// new kind of monster is a new mix of traits and not new code.
//
//   asleep --noise--> wandering --notices--> hunting <--> fleeing
//      |                  ^                   ^   |       while afraid, bloodied or holding loot
//      |                  '-- loses the trail-|---'
//      '------------------ notices -----------'
//
// It knows only what it has sensed. A hunter goes to where it last sensed its target, so breaking
// line of sight and moving on really does shake it off.

#include "game/turn/turn.hpp"

namespace emberdeep {

// Changes its state, and forgets the plans that it made in the old one.
void set_mind(const World& world, Creature& monster, Mind mind);

// Whether it cannot stir, because the hero is watching it.
bool is_held_by_gaze(const World& world, const Creature& monster);

// One action of a monster.
void take_action(Turn& turn, Creature& monster);

}  // namespace emberdeep
