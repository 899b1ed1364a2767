// What the bot does between fights: it answers choices, wears its best gear and tries unknown
// items.

#include "base/algorithms.hpp"
#include "pilot/bot/instincts.hpp"
#include "pilot/bot/worth.hpp"

namespace emberdeep::pilot {
namespace {

Idea sort_gear(const Situation& now, const PackEntry& carried) {
  const Category category = carried.item.category;
  if (carried.equipped || equipment_slots(category) == 0) return std::nullopt;
  const auto worn = std::ranges::count_if(now.view.pack, [&](const PackEntry& entry) {
    return entry.equipped && entry.item.category == category;
  });
  const PackEntry* rival = now.view.equipped(category);
  // It must be clearly better, since wearing it may change the stats that it is judged by.
  const bool better = worn < equipment_slots(category) ||
                      10 * gear_worth(now, carried.item) > 11 * gear_worth(now, rival->item);
  if (better) return command::Equip{{carried.slot}};
  return command::Drop{{carried.slot}};
}

bool has_leisure(const Situation& now) {
  return now.hunters.empty() && !now.hero.has_ember;
}

bool is_junk(const ItemEntry& entry) {
  return entry.purposes.empty() && entry.thrown_purposes.empty();
}

}  // namespace

Command answer_choice(const Situation& now) {
  if (now.view.choice->question == Question::Shrine) return answer_shrine(now);
  const std::vector<Option>& options = now.view.choice->options;
  const auto appeal = [&](const Option& option) {
    if (option.boon) return boon_worth(now, now.catalogue.boons[*option.boon]);
    const PackEntry* carried = now.view.in_slot(option.slot.value_or(-1));
    if (!carried || !carried->equipped) return 0;
    const bool arms =
        carried->item.category == Category::Weapon || carried->item.category == Category::Bow;
    const bool is_in_use = !arms || (carried->item.category == Category::Bow) == prefers_bow(now);
    if (!is_in_use) return 1;
    // Armour counts against every blow, and so comes first.
    return 100 - (2 * carried->item.bonus) - (arms ? 9 : 0);
  };
  return command::Choose{
      static_cast<int>(std::ranges::max_element(options, {}, appeal) - options.begin())};
}

Idea wear_best_gear(const Situation& now) {
  if (!has_leisure(now)) return std::nullopt;
  for (const PackEntry& carried : now.view.pack) {
    if (const Idea idea = sort_gear(now, carried)) return idea;
  }
  return std::nullopt;
}

Idea try_items(const Situation& now) {
  if (!has_leisure(now)) return std::nullopt;
  const bool safe_to_try = now.view.monsters.empty() && !now.health_below(80) &&
                           !now.catalogue.any_of(now.hero.statuses, &StatusEntry::blinds);
  for (const PackEntry& carried : now.view.pack) {
    const ItemEntry* entry = now.catalogue.entry(carried.item);
    const command::Use use{carried.slot};
    if (!entry && safe_to_try && now.allows(use)) return use;
    if (entry && equipment_slots(entry->category) == 0 && is_junk(*entry))
      return command::Drop{{carried.slot}};
  }
  for (const Purpose purpose : {Purpose::Improves, Purpose::Informs}) {
    if (const Idea idea = now.consume(purpose)) return idea;
  }
  return std::nullopt;
}

}  // namespace emberdeep::pilot
