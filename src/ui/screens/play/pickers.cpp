// Actions that must first ask which: which ability, which target for a weapon, or which door.

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "ui/describe/describe.hpp"
#include "ui/describe/refusals.hpp"
#include "ui/scene/icons.hpp"
#include "ui/screens/common/menu.hpp"
#include "ui/screens/play/actions.hpp"
#include "ui/screens/play/screens.hpp"
#include "ui/screens/play/targeting.hpp"

namespace emberdeep::ui {

Response use_ability(const Knowledge& known, const AbilityView& ability) {
  const AbilityEntry& entry = known.catalogue.abilities[ability.kind];
  const auto use = [kind = ability.kind](Point at) { return command::UseAbility{kind, at}; };
  return aim_if_needed(
      known, command::UseAbility{ability.kind},
      {.title = fmt::format("{} ({} fatigue)", capitalised(entry.name), ability.cost),

       .command = use,
       .repeat_key = Action::Ability,
       .seeks_enemies = entry.aim.shape != Shape::Spot || !entry.purposes.has(Purpose::Escapes),
       .about = entry.about.front()});
}

Response pick_ability(const Knowledge& known) {
  const std::vector<AbilityView>& abilities = known.view.hero.abilities;
  if (abilities.empty()) return decline("You have no abilities.");
  // Aiming can be cancelled, so a lone ability that is aimed needs no menu.
  if (abilities.size() == 1 && known.catalogue.abilities[abilities[0].kind].aim.needs_target())
    return use_ability(known, abilities[0]);
  Menu menu{.title = "Use which ability?", .cards = true};
  for (const AbilityView& ability : abilities) {
    const AbilityEntry& entry = known.catalogue.abilities[ability.kind];
    menu.items.push_back(
        {.key = letter_key(count_of(menu.items)),
         .label = {toned(capitalised(entry.name), Tone::Notable),
                   ability.ready_in > 0
                       ? toned(fmt::format("  ready in {}", ability.ready_in), Tone::Warning)
                       : quiet(fmt::format("  {} fatigue", ability.cost))},
         .handler = [ability](const Context& now) { return use_ability(now.known, ability); },
         .about = {about(entry)},
         .refusal = refusal_before_aiming(known, command::UseAbility{ability.kind}),
         .face = {.icon = ability_icon(entry), .cost = {ability.cost}}});
  }
  return show(menu_screen(std::move(menu)));
}

Response aim_weapon(const Knowledge& known) {
  const HeroView& hero = known.view.hero;
  const PackEntry* bow = known.view.equipped(Category::Bow);
  const ItemEntry* entry = bow != nullptr ? known.catalogue.entry(bow->item) : nullptr;
  if (entry == nullptr && hero.reach == 1) return decline("You have no bow in hand.");
  const bool shoots = entry != nullptr;
  // What the weapon in hand can reach is struck rather than shot, unless the bow is as good up
  // close.
  std::vector<Point> struck;
  for (const MonsterView& monster : known.view.monsters) {
    if (!hero.point_blank && known.allows(command::Attack{monster.at}))
      struck.push_back(monster.at);
  }
  const auto strike = [shoots, struck](Point at) {
    return shoots && !contains(struck, at) ? Command(command::Fire{at})
                                           : Command(command::Attack{at});
  };
  return take_aim(known.view, {.title = shoots ? "Fire your " + entry->name : "Strike",

                               .command = strike});
}

Response pick_door(const Knowledge& known, const KeyMap& keys) {
  Menu menu{.title = "Close which door?"};
  for (const Direction way : kAll<Direction>) {
    const command::Close close{way};
    if (refuses(known, close, Refusal::NoDoor)) continue;
    menu.items.push_back(action_item(keys, step_action(way)));
    menu.items.back().handler = attempting(close);
    menu.items.back().refusal = refusal_of(known, close);
  }
  return menu.items.size() > 1 ? show(menu_screen(std::move(menu)))
                               : attempt(known, command::Close{});
}

}  // namespace emberdeep::ui
