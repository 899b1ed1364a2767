#pragma once

// Which of the items that lie about are worth the walk, by the player's rules or a bot's.

#include "pilot/pickup_rules.hpp"
#include "protocol/knowledge.hpp"

namespace emberdeep::pilot {

// Whether the item should be picked up, supposing that there is room for it.
bool wants(const Knowledge& known, const PickupRules& rules, const ItemView& lying);
// The cells of `ground` that hold a wanted item for which there is room.
BitGrid loot(const Knowledge& known, const BitGrid& ground, const PickupRules& rules);

}  // namespace emberdeep::pilot
