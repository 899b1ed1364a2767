#include "ui/screens/play/healing.hpp"

#include "base/algorithms.hpp"
#include "ui/describe/refusals.hpp"
#include "ui/screens/play/actions.hpp"

namespace emberdeep::ui {

const PackEntry* healing_potion(const Knowledge& known) {
  const auto heals = [&](const PackEntry& carried) {
    const ItemEntry* entry = known.catalogue.entry(carried.item);
    return entry != nullptr && entry->category == Category::Potion &&
           entry->purposes.has(Purpose::Heals);
  };
  return find_by(known.view.pack, heals, true);
}

std::string why_not_heal(const Knowledge& known) {
  const PackEntry* potion = healing_potion(known);
  if (potion == nullptr) return "You have no potion that you know to heal.";
  if (known.view.hero.hp >= known.view.hero.max_hp) return "You are not hurt.";
  return refusal_of(known, command::Use{potion->slot});
}

Response heal(const Knowledge& known) {
  if (std::string reason = why_not_heal(known); !reason.empty()) return decline(std::move(reason));
  return attempt(known, command::Use{healing_potion(known)->slot});
}

}  // namespace emberdeep::ui
