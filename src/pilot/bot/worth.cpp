#include "pilot/bot/worth.hpp"

#include <algorithm>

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

}  // namespace

bool casts_bolts(const Situation& now) {
  return std::ranges::any_of(now.hero.abilities, [&](const AbilityView& ability) {
    return is_plain_bolt(now.catalogue.abilities[ability.kind]);
  });
}

bool prefers_bow(const Situation& now) {
  const PackEntry* bow = now.view.equipped(Category::Bow);
  const PackEntry* weapon = now.view.equipped(Category::Weapon);
  return bow && (!weapon || gear_worth(now, bow->item) > gear_worth(now, weapon->item));
}

int boon_worth(const Situation& now, const BoonEntry& boon) {
  const auto kin = std::ranges::count_if(now.hero.boons, [&](BoonKind held) {
    return boon.family && now.catalogue.boons[held].family == boon.family;
  });
  return appeal_of(boon.gist, whole_build(now), usual_means(now)) +
         std::min(static_cast<int>(kin), 2);
}

int gear_worth(const Situation& now, const SeenItem& item) {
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

int prize_worth(const Situation& now, const SeenItem& item) {
  const ItemEntry* entry = now.catalogue.entry(item);
  if (!entry) return 0;
  if (equipment_slots(item.category) == 1) {
    const PackEntry* rival = now.view.equipped(item.category);
    return rival ? (100 * gear_worth(now, item) / std::max(1, gear_worth(now, rival->item))) - 100
                 : 25;
  }
  if (entry->purposes.has(Purpose::Improves)) return 20;
  if (entry->purposes.has(Purpose::Heals)) return 18;
  return entry->purposes.has(Purpose::Fuels) ? 15 : 10;
}

}  // namespace emberdeep::pilot
