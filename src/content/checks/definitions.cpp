#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/limits.hpp"
#include "base/unicode.hpp"
#include "content/checks/checks.hpp"
#include "content/loading/spare_looks.hpp"
#include "content/loading/tables.hpp"

namespace emberdeep::checks {
namespace {

constexpr int kLongestList = 32;

void check_list(const auto& list, const Place& place) {
  if (count_of(list) > kLongestList) {
    place.fail(fmt::format("this list is over the limit of {} entries", kLongestList));
  }
}

void check(const Rarity& rarity, const Place& place) {
  if (!place["max_depth"].sound()) return;
  place["min_depth"].require(
      rarity.min_depth <= rarity.max_depth,
      fmt::format("{} is deeper than max_depth, {}", rarity.min_depth, rarity.max_depth));
}

void check(const Perks& perks, const Place& place) {
  check_list(perks.reactions, place["on"]);
  check_list(perks.abilities, place["abilities"]);
  check_list(perks.attack, place["attack"]);
  check_list(perks.defence, place["defence"]);
  check_length(perks.about, place["about"], kLongestLore);
  for (int i = 0; i < count_of(perks.reactions); ++i)
    check_length(perks.reactions[i].about, place["on"][i]["about"], kLongestLore);
}

// A status wears off. Gear or a boon does not, so it must never stop the hero from moving.
void check_lasting(const Perks& perks, const Place& place) {
  constexpr EnumSet<Activity> kSpared{Activity::Act, Activity::Step};
  place["forbids"].require((perks.forbids.bits() & kSpared.bits()) == 0,
                           "only a status can forbid 'act' or 'step'");
}

void check(const AbilityDef& ability, const Place& place) {
  check_length(ability.about, place["about"], kLongestLore);
  place["effects"].require(!ability.power.effects.empty(), "an ability needs at least one effect");
  place["min_range"].require(ability.min_range <= ability.power.aim.range,
                             "it is more than `range`, so nothing is ever in range");
  check_length(ability.verb, place["verb"], kLongestPhrase);
  check_length(ability.windup_verb, place["windup_verb"], kLongestPhrase);
}

void check(const MonsterDef& monster, const Place& place) {
  check_length(monster.lore, place["lore"], kLongestLore);
  check_length(monster.verb, place["verb"], kLongestPhrase);
  place["glyph"].require(monster.glyph != '@', "'@' is the hero");
  place["damage"].require_between(monster.damage, 0, kLargestRoll);
  place["group"].require_between(monster.group, 1, kLargestGroup);
  check_list(monster.escorts, place["escorts"]);
  for (int i = 0; i < count_of(monster.escorts); ++i) {
    place["escorts"][i]["count"].require_between(monster.escorts[i].count, 0, kLargestGroup);
  }
}

void check(const ItemDef& item, const Place& place) {
  const std::string_view category = name_of(item.category);
  place["damage"].require_between(item.damage, 0, kLargestRoll);
  place["count"].require_between(item.count, 1, stacks(item.category) ? kLargestStack : 1);
  if (has_look(item.category)) {
    place["effects"].require(!item.use.effects.empty(),
                             fmt::format("a {} needs at least one effect", category));
  }
  if (item.category == Category::Wand && item.charges.lowest() == 0) {
    place["charges"].require(false, "a wand needs at least one charge");
  } else {
    place["charges"].require_between(item.charges, 0, kLargestStack);
  }
  if (item.category == Category::Weapon || item.category == Category::Bow) {
    place["damage"].require(item.damage.highest() > 0, fmt::format("a {} needs damage", category));
  }
}

void check(const LookDef& look, const Place& place) {
  place["for"].require(has_look(look.category), "only potions, scrolls and wands have looks");
}

void check(const ClassDef& hero, const Place& place) {
  check_length(hero.motto, place["motto"], kLongestPhrase);
}

void check(const KitDef& kit, const Place& place) {
  check_length(kit.motto, place["motto"], kLongestPhrase);
}

void check(const FamilyDef& family, const Place& place) {
  check_length(family.motto, place["motto"], kLongestPhrase);
}

void check(const EndingDef& ending, const Place& place) {
  check_length(ending.deed, place["deed"], kLongestPhrase);
  check_length(ending.text, place["text"], 2 * kLongestLore);
}

void check(const VowDef& vow, const Place& place) {
  for (const auto& [key, perks] :
       {std::pair("monsters", &vow.monsters), std::pair("bosses", &vow.bosses)}) {
    check(*perks, place[key]);
    check_lasting(*perks, place[key]);
  }
}

void check(const ActDef& act, const Place& place) {
  check_length(act.lore, place["lore"], kLongestLore);
  check_list(act.features, place["features"]);
}

void check(const RouteDef& route, const Place& place) {
  check_length(route.twist, place["twist"], kLongestLore);
  check_length(route.prize, place["prize"], kLongestLore);
  check_list(route.features, place["features"]);
  check_list(route.prizes, place["prizes"]);
}

void check(const OfferDef& offer, const Place& place) {
  place["effects"].require(!offer.effects.empty(), "an offer needs at least one effect");
}

void check(const VaultDef& vault, const Place& place) {
  check_length(vault.riddle, place["riddle"], kLongestLore);
  check_list(vault.solutions, place["solutions"]);
  for (int i = 0; i < count_of(vault.solutions); ++i) {
    const std::vector<VaultStep>& steps = vault.solutions[i].steps;
    check_list(steps, place["solutions"][i]["steps"]);
    for (int step = 0; step < count_of(steps); ++step)
      check_length(steps[step].about, place["solutions"][i]["steps"][step]["about"], kLongestLore);
  }
}

void check(const RulesDef& rules, const Place& place) {
  place["scales"]["roll"].require_between(rules.scales.roll, 0, kLargestRoll);
}

template <class K, class Def>
void check_table(const Audit& audit, const Table<K, Def>& table) {
  for (const K kind : table.kinds()) {
    const Def& definition = table[kind];
    const Place place = audit.place_of(kind);
    // An overlong id has been reported already, and the names made from it would be too long too.
    if (definition.id.size() > limits::kNameLength) continue;
    check_length(definition.name, place["name"], limits::kNameLength);
    check_length(definition.plural, place["plural"], kLongestPhrase);
    check_length(definition.article.value_or(""), place["article"], limits::kNameLength);
    if constexpr (requires { check(definition, place); }) check(definition, place);
    if constexpr (requires { definition.perks; }) {
      check(definition.perks, place);
      if (!std::is_same_v<Def, StatusDef>) check_lasting(definition.perks, place);
    }
    if constexpr (requires { definition.rarity; }) check(definition.rarity, place);
  }
}

void check_gear(const Audit& audit, const std::vector<Item>& gear, const Place& list) {
  if (count_of(gear) > kPackSlots)
    list.fail(fmt::format("{} stacks are more than the pack holds, {}", gear.size(), kPackSlots));
  for (int i = 0; i < count_of(gear); ++i) {
    const Place place = list[i];
    if (!place["kind"].sound()) continue;
    const bool stackable = stacks(audit.content.items[gear[i].kind].category);
    place["count"].require_between(Dice::exactly(gear[i].count), 1, stackable ? kLargestStack : 1);
    place["rune"].require(
        !gear[i].rune || equipment_slots(audit.content.items[gear[i].kind].category) > 0,
        "only gear can bear a rune");
    place["kind"].require(!is_ember(audit, gear[i].kind), "the Ember lies on the last floor only");
  }
}

void check_supply_of_looks(const Audit& audit, Category category) {
  const Content& content = audit.content;
  std::vector<ItemKind> items =
      content.items.kinds_where([&](const ItemDef& item) { return item.category == category; });
  const auto looks = std::ranges::count_if(content.looks.kinds(), [&](LookKind look) {
    if (content.looks[look].is_spare()) return false;
    return content.looks[look].category == category || !audit.place_of(look)["for"].sound();
  });
  if (count_of(items) <= looks || !mods_owe_looks(category, audit.drafts.of(tag::Item::kNoun),
                                                  audit.drafts.of(tag::Look::kNoun)))
    return;

  const auto pack_of = [&](ItemKind item) { return audit.place_of(item).pack(); };
  audit.place_of(std::ranges::max(items, {}, pack_of))
      .fail(fmt::format("there are {0} kinds of {1} but only {2} looks for them; add {3} more, "
                        "each a [look.some_id] with for = \"{1}\"",
                        items.size(), name_of(category), looks, count_of(items) - looks));
}

}  // namespace

void check_definitions(const Audit& audit) {
  for_each_table(audit.content, [&](const auto& table) { check_table(audit, table); });
  for (const ClassKind kind : audit.content.classes.kinds())
    check_gear(audit, audit.content.classes[kind].gear, audit.place_of(kind)["gear"]);
  for (const KitKind kind : audit.content.kits.kinds())
    check_gear(audit, audit.content.kits[kind].gear, audit.place_of(kind)["gear"]);
  for (const Category category : kAll<Category>) {
    if (has_look(category)) check_supply_of_looks(audit, category);
  }
}

void check_length(const std::string& text, const Place& place, std::size_t limit) {
  if (text.size() <= limit || from_utf8(text).size() <= limit) return;
  place.require(false,
                fmt::format("{} is over the limit of {} characters", in_quotes(text), limit));
}

}  // namespace emberdeep::checks
