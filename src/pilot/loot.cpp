#include "pilot/loot.hpp"

#include <algorithm>

#include "pilot/routes.hpp"

namespace emberdeep::pilot {
namespace {

// Gear of which the hero has one as good already, and can use only one.
bool is_spare(const View& view, const SeenItem& item) {
  return equipment_slots(item.category) == 1 &&
         std::ranges::any_of(view.pack, [&](const PackEntry& entry) {
           return entry.item.kind == item.kind && entry.item.bonus >= item.bonus &&
                  (!item.rune || entry.item.rune == item.rune);
         });
}

// Plain gear that falls two points or more short of what is in use, in damage or in armour.
bool is_outclassed(const Knowledge& known, const SeenItem& item) {
  const PackEntry* rival = known.view.equipped(item.category);
  if (!carries_bonus(item.category) || item.rune || rival == nullptr) return false;
  const auto half_points = [&](const SeenItem& gear) {
    const ItemEntry* entry = known.catalogue.entry(gear);
    return entry ? entry->damage.twice_mean() + (2 * (entry->armour + gear.bonus)) : 0;
  };
  const ItemEntry* entry = known.catalogue.entry(item);
  return entry && !entry->focus && half_points(item) + 4 <= half_points(rival->item);
}

}  // namespace

bool wants(const Knowledge& known, const PickupRules& rules, const ItemView& lying) {
  // Taking the Ember starts the finale, which is the player's decision.
  return !lying.discarded && !is_ember(lying.item, known.catalogue) &&
         !rules.skipped.has(lying.item.category) &&
         (rules.spares || (!is_spare(known.view, lying.item) &&
                           (rules.weighs_gear_itself || !is_outclassed(known, lying.item))));
}

BitGrid loot(const Knowledge& known, const BitGrid& ground, const PickupRules& rules) {
  BitGrid cells(known.view.map.size());
  for (const ItemView& lying : known.view.items) {
    if (ground.has(lying.at) && wants(known, rules, lying) &&
        known.queries.has_room_for(lying.item))
      cells.add(lying.at);
  }
  return cells;
}

}  // namespace emberdeep::pilot
