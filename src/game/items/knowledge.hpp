#pragma once

// What the hero knows of potions, scrolls and wands.

#include "game/turn/turn.hpp"
#include "protocol/view.hpp"

namespace emberdeep {

// Gives a look, shuffled by the seed, to each kind that needs one and has none.
void deal_looks(World& world);

bool is_known(const World& world, ItemKind kind);
SeenItem as_seen(const World& world, const Item& item);

// When that leaves one kind of its category unknown, it is known by elimination.
void identify(Turn& turn, ItemKind kind);

// Identifies whatever the hero's perks give away.
void identify_by_perks(Turn& turn);

// Those that the hero remembers there.
std::vector<ItemView> items_as_seen(const World& world, const Floor& floor);

}  // namespace emberdeep
