#include "ui/state/quick_slots.hpp"

#include <algorithm>
#include <functional>

#include "base/algorithms.hpp"

namespace emberdeep::ui {
namespace {

bool deserves_slot(const ItemEntry& entry) {
  using enum Purpose;
  const auto serves = [&](Purpose purpose) { return entry.purposes.has(purpose); };
  if (!entry.usable || (serves(Heals) && entry.category == Category::Potion)) return false;
  return entry.category == Category::Wand ||
         std::ranges::any_of(
             std::array{Heals, Refreshes, Helps, Harms, Hinders, Repels, Escapes, Summons}, serves);
}

// Puts `id` in a slot, and what was there in the slot that it leaves.
void move_to_slot(QuickSlots& slots, const std::string& id, std::string& slot) {
  if (std::string* place = find_by(slots, std::identity(), id)) *place = slot;
  slot = id;
}

}  // namespace

std::vector<Usable> usables_of(const Knowledge& known) {
  std::vector<Usable> found;
  const auto add = [&](const std::string& id, auto* what) {
    if (find_by(found, &Usable::id, id) == nullptr) found.push_back({id, what});
  };
  for (const AbilityView& ability : known.view.hero.abilities)
    add(known.catalogue.abilities[ability.kind].id, &ability);
  if (const PackEntry* bow = known.view.equipped(Category::Bow)) add("bow", bow);
  // A mod may give an item and an ability the same id, so the item's then gets a suffix.
  const auto is_an_ability = [&](const std::string& id) {
    return find_by(known.catalogue.abilities, &AbilityEntry::id, id) != nullptr;
  };
  for (const bool wands : {true, false}) {
    for (const PackEntry& carried : known.view.pack) {
      const ItemEntry* entry = known.catalogue.entry(carried.item);
      if (entry != nullptr && (entry->category == Category::Wand) == wands && deserves_slot(*entry))
        add(is_an_ability(entry->id) ? entry->id + " (item)" : entry->id, &carried);
    }
  }
  return found;
}

QuickSlots refilled(QuickSlots slots, const Knowledge& known, std::span<const std::string> placed) {
  const std::vector<Usable> usables = usables_of(known);
  const auto held = [&](const std::string& id) { return find_by(usables, &Usable::id, id); };
  for (std::string& id : slots) {
    if (held(id) == nullptr) id.clear();
  }
  for (int slot = 0; slot < std::min(kQuickSlots, count_of(placed)); ++slot) {
    if (held(placed[slot]) != nullptr) move_to_slot(slots, placed[slot], slots[slot]);
  }
  const auto is_ability = [](const Usable& usable) {
    return std::holds_alternative<const AbilityView*>(usable.what);
  };
  for (const Usable& usable : usables) {
    if (contains(slots, usable.id)) continue;
    const auto gives_way = [&](const std::string& id) {
      return id.empty() || (is_ability(usable) && !is_ability(*held(id)) && !contains(placed, id));
    };
    if (std::string* slot = find_by(slots, gives_way, true)) *slot = usable.id;
  }
  return slots;
}

std::vector<std::string> with_placed(std::vector<std::string> placed, const QuickSlots& slots,
                                     const std::string& id, int to) {
  placed.resize(kQuickSlots);
  const std::string& displaced = slots[to];
  std::ranges::replace(placed, id, "");
  std::ranges::replace(placed, displaced, "");
  if (const std::string* from = find_by(slots, std::identity(), id);
      from != nullptr && !displaced.empty())
    placed[from - slots.data()] = displaced;
  placed[to] = id;
  while (!placed.empty() && placed.back().empty()) placed.pop_back();
  return placed;
}

}  // namespace emberdeep::ui
