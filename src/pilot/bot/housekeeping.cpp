#include "base/algorithms.hpp"
#include "pilot/bot/instincts.hpp"
#include "pilot/conditions.hpp"
#include "pilot/fight.hpp"

namespace emberdeep::pilot {
namespace {

Means usual_means(const Situation& now) {
  if (casts_bolts(now)) return Means::Spell;
  return prefers_bow(now) ? Means::Shot : Means::Blow;
}

// In points of damage or armour.
int rune_worth(const Situation& now, const SeenItem& item) {
  if (!item.rune) return 0;
  Gist gist = now.catalogue.runes[*item.rune].gist;
  gist.serves = {};  // It serves whatever it is cut into.
  return std::clamp(appeal_of(gist, chosen_build(now), Means::Blow) / 5, 0, 3);
}

int boon_worth(const Situation& now, const BoonEntry& boon) {
  const auto kin = std::ranges::count_if(now.hero.boons, [&](BoonKind held) {
    return boon.family && now.catalogue.boons[held].family == boon.family;
  });
  return appeal_of(boon.gist, whole_build(now), usual_means(now)) +
         std::min(static_cast<int>(kin), 2);
}

// How good a piece of gear is, beside others of its category.
int worth(const Situation& now, const SeenItem& item) {
  const ItemEntry* entry = now.catalogue.entry(item);
  if (!entry) return 0;
  const Stats& stats = now.hero.stats;
  if (item.category == Category::Wick)
    return 30 + appeal_of(entry->gist, chosen_build(now), usual_means(now));
  if (entry->focus && casts_bolts(now)) return 100 * (7 + item.bonus + rune_worth(now, item));
  if (item.category == Category::Weapon || item.category == Category::Bow) {
    // ST and AG are compared in steps of three, or gear that changes AG would be swapped for ever.
    const int skill =
        entry->finesse || item.category == Category::Bow ? stats[Stat::Ag] : stats[Stat::St];
    return entry->stats[Stat::Ag] < 0 && entry->finesse
               ? 0
               : (entry->damage.plus(item.bonus + rune_worth(now, item)).twice_mean() +
                  (2 * entry->stats[Stat::Ag])) *
                     skill;
  }
  return 10 + (5 * (entry->armour + item.bonus)) + (3 * entry->stats[Stat::Ag]) +
         (2 * rune_worth(now, item)) - (casts_bolts(now) ? 3 * entry->burden : 0);
}

Idea sort_gear(const Situation& now, const PackEntry& carried) {
  const Category category = carried.item.category;
  if (carried.equipped || equipment_slots(category) == 0) return std::nullopt;
  const auto worn = std::ranges::count_if(now.view.pack, [&](const PackEntry& entry) {
    return entry.equipped && entry.item.category == category;
  });
  const PackEntry* rival = now.view.equipped(category);
  // It must be clearly better, since wearing it may change the stats that it is judged by.
  const bool better = worn < equipment_slots(category) ||
                      10 * worth(now, carried.item) > 11 * worth(now, rival->item);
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

bool casts_bolts(const Situation& now) {
  return std::ranges::any_of(now.hero.abilities, [&](const AbilityView& ability) {
    return is_plain_bolt(now.catalogue.abilities[ability.kind]);
  });
}

bool prefers_bow(const Situation& now) {
  const PackEntry* bow = now.view.equipped(Category::Bow);
  const PackEntry* weapon = now.view.equipped(Category::Weapon);
  return bow && (!weapon || worth(now, bow->item) > worth(now, weapon->item));
}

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

// Of a prize, on one scale for all sorts.
int worth_of(const Situation& now, const SeenItem& item) {
  const ItemEntry* entry = now.catalogue.entry(item);
  if (!entry) return 0;
  if (equipment_slots(item.category) == 1) {
    const PackEntry* rival = now.view.equipped(item.category);
    return rival ? (100 * worth(now, item) / std::max(1, worth(now, rival->item))) - 100 : 25;
  }
  if (entry->purposes.has(Purpose::Improves)) return 20;
  if (entry->purposes.has(Purpose::Heals)) return 18;
  return entry->purposes.has(Purpose::Fuels) ? 15 : 10;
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
