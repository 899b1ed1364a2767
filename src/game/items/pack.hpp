#pragma once

// The hero's pack: what goes into it and comes out, and which of it is worn.

#include <optional>

#include "game/turn/turn.hpp"

namespace emberdeep {

Carried* in_slot(World& world, int slot);
const Carried* in_slot(const World& world, int slot);
const Item* equipped_item(const World& world, Category category);

// Treasure takes no room, nor does what joins a stack, nor oil that can be poured into the lantern.
bool has_room_for(const World& world, const SeenItem& item);

// Returns its slot, or nothing if the pack is full.
std::optional<int> add_to_pack(World& world, const Item& item);
// Puts it in the pack, or treasure in the tally, and tells of that. False if there is no room.
bool receive(Turn& turn, const Item& item);
Item take_from_pack(World& world, int slot, int count);

// Equips the item, and takes off another if there is no free place for it.
void equip(Turn& turn, Carried& carried);

// Puts an item of the hero's starting gear in the pack, and on the hero if there is a free place.
void outfit(Turn& turn, const Item& item);

bool can_be_enchanted(const ItemDef& def, int bonus);
// Adds 1 to a piece of gear, or charges to a wand.
void enchant(Turn& turn, Item& item);

void tell_item(Turn& turn, event::Handling what, const Item& item, std::optional<int> slot = {});

}  // namespace emberdeep
