#pragma once

// A reaction is a list of effects that waits for a trigger: "when hurt, split in two". The rules
// only announce each trigger as it comes, and content decides what answers it. That is how most
// boons, runes and monster tricks work with no code of their own.

#include "game/turn/turn.hpp"

namespace emberdeep {

// Runs the owner's reactions to a trigger, on the other creature involved or else on the owner.
// `means` is that of the attack which set them off, if one did.
void react(Turn& turn, Creature& owner, Trigger trigger, const Creature* other = nullptr,
           std::optional<Means> means = {});

// The same, on a cell.
void react_at(Turn& turn, Creature& owner, Trigger trigger, Point cell);

}  // namespace emberdeep
