#pragma once

// A lantern on the ground is bait. A monster that sees it, and not the hero, takes it for the hero,
// walks up to it and stares. That is the time for a shot or a stab. It works once on each.

#include "game/turn/turn.hpp"

namespace emberdeep {

bool is_lured(const World& world, const Creature& monster);
// The Ember and an alluring wick draw a monster every time, even one that sees the hero. They fail
// only on a boss, and on what the hero is beside or has lately attacked.
bool is_drawn_to_bait(const World& world, const Creature& monster);

// Lets the monster fall for the lantern, and spends its action on that. True if it did.
bool follow_bait(Turn& turn, Creature& monster);

}  // namespace emberdeep
