#pragma once

// The identification game. Each run shuffles the looks, so that "a fizzy potion" is the same thing
// all through one run, and something else in the next. The world always knows an item's kind.
// `as_seen` is the one gate through which an item reaches a client, and it holds the kind back
// until the hero has learnt it.

#include "game/turn/turn.hpp"
#include "protocol/view.hpp"

namespace emberdeep {

// Gives a look, shuffled by the seed, to each kind that needs one and has none.
void deal_looks(World& world);

bool is_known(const World& world, ItemKind kind);
SeenItem as_seen(const World& world, const Item& item);
// The item with its kind and without its look, so that it does not teach the hero what a look
// means.
SeenItem as_named(const Content& content, const Item& item);

// The hero learns this kind. If only one of its category is then unknown, that is learnt too.
void identify(Turn& turn, ItemKind kind);

// Identifies whatever the hero's perks give away.
void identify_by_perks(Turn& turn);

// The items that the hero remembers on that floor.
std::vector<ItemView> items_as_seen(const World& world, const Floor& floor);

}  // namespace emberdeep
