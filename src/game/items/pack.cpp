#include "game/items/pack.hpp"

#include "base/algorithms.hpp"
#include "game/effects/verbs.hpp"
#include "game/items/knowledge.hpp"
#include "game/light/oil.hpp"
#include "game/state/profile.hpp"

namespace emberdeep {
namespace {

// A flask for which the pack has no room goes straight into the lantern. This is the oil that it
// would add, or 0 if it cannot be poured.
int oil_to_pour(const World& world, ItemKind kind, int count) {
  const std::int64_t oil = std::int64_t{count} * oil_in_flask(world.content->items[kind]);
  const bool fits = oil <= world.content->dungeon.max_oil - world.inventory.oil;
  return fits && !world.inventory.lantern_at ? static_cast<int>(oil) : 0;
}

bool pour(Turn& turn, const Item& item) {
  const int oil = oil_to_pour(turn.world, item.kind, item.count);
  if (oil == 0) return false;
  tell_item(turn, event::Handling::Poured, item);
  return change_oil(turn, oil);
}

std::vector<Carried*> worn_of(World& world, Category category) {
  std::vector<Carried*> worn;
  for (Carried& carried : world.inventory.pack) {
    if (carried.equipped && world.content->items[carried.item.kind].category == category)
      worn.push_back(&carried);
  }
  return worn;
}

}  // namespace

Carried* in_slot(World& world, int slot) {
  return find_by(world.inventory.pack, &Carried::slot, slot);
}

const Carried* in_slot(const World& world, int slot) {
  return find_by(world.inventory.pack, &Carried::slot, slot);
}

const Item* equipped_item(const World& world, Category category) {
  for (const Carried& carried : world.inventory.pack) {
    if (carried.equipped && world.content->items[carried.item.kind].category == category)
      return &carried.item;
  }
  return nullptr;
}

bool has_room_for(const World& world, const SeenItem& item) {
  if (item.kind && oil_to_pour(world, *item.kind, item.count) > 0) return true;
  const std::vector<Carried>& pack = world.inventory.pack;
  if (item.category == Category::Treasure || count_of(pack) < kPackSlots) return true;
  return stacks(item.category) && std::ranges::any_of(pack, [&](const Carried& carried) {
           const SeenItem held = as_seen(world, carried.item);
           return held.kind == item.kind && held.look == item.look;
         });
}

std::optional<int> add_to_pack(World& world, const Item& item) {
  std::vector<Carried>& pack = world.inventory.pack;
  Carried* same =
      find_by(pack, [](const Carried& carried) { return carried.item.kind; }, item.kind);
  if (same && stacks(world.content->items[item.kind].category)) {
    same->item.count = storable(same->item.count + item.count);
    return same->slot;
  }
  int slot = 0;
  while (slot < count_of(pack) && pack[slot].slot == slot) ++slot;
  if (slot == kPackSlots) return std::nullopt;
  pack.insert(pack.begin() + slot, {slot, item});
  return slot;
}

bool receive(Turn& turn, const Item& item) {
  World& world = turn.world;
  const ItemDef& def = turn.content.items[item.kind];
  if (def.category != Category::Treasure) {
    const std::optional<int> slot = add_to_pack(world, item);
    if (slot) tell_item(turn, event::Handling::PickedUp, item, slot);
    return slot || pour(turn, item);
  }

  tell_item(turn, event::Handling::PickedUp, item);
  world.tally.gems += item.count;
  world.tally.treasure = storable(world.tally.treasure + (std::int64_t{item.count} * def.score));
  return true;
}

Item take_from_pack(World& world, int slot, int count) {
  Carried& carried = *in_slot(world, slot);
  Item taken = carried.item;
  taken.count = count;
  carried.item.count -= count;
  if (carried.item.count == 0) {
    std::erase_if(world.inventory.pack, [&](const Carried& other) { return other.slot == slot; });
    refresh_profile(world, world.hero);
  }
  return taken;
}

void equip(Turn& turn, Carried& carried) {
  World& world = turn.world;
  const Category category = turn.content.items[carried.item.kind].category;
  const std::vector<Carried*> worn = worn_of(world, category);
  if (count_of(worn) >= equipment_slots(category)) {
    worn.front()->equipped = false;
    tell_item(turn, event::Handling::Unequipped, worn.front()->item);
  }
  carried.equipped = true;
  tell_item(turn, event::Handling::Equipped, carried.item);
  refresh_profile(world, world.hero);
}

void outfit(Turn& turn, const Item& item) {
  World& world = turn.world;
  const ItemDef& def = turn.content.items[item.kind];
  Item given = item;
  if (given.charges == 0) given.charges = def.charges.highest();
  const std::optional<int> slot = add_to_pack(world, given);
  if (slot && count_of(worn_of(world, def.category)) < equipment_slots(def.category))
    equip(turn, *in_slot(world, *slot));
}

void tell_item(Turn& turn, event::Handling what, const Item& item, std::optional<int> slot) {
  turn.tell(event::ItemHandled{what, as_seen(turn.world, item), slot});
}

bool can_be_enchanted(const ItemDef& def, int bonus) {
  return takes_enchantment(def.category) && (!def.most_bonus || bonus < *def.most_bonus);
}

void enchant(Turn& turn, Item& item) {
  if (turn.content.items[item.kind].category == Category::Wand) {
    item.charges = storable(item.charges + kChargesRestored);
  } else {
    item.bonus = std::min(item.bonus + 1, Item::kHighestBonus);
  }
  tell_item(turn, event::Handling::Enchanted, item);
}

}  // namespace emberdeep
