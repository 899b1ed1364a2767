#include <fmt/core.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "ui/describe.hpp"
#include "ui/screens/menu.hpp"
#include "ui/warnings.hpp"

namespace emberdeep::ui {
namespace {

Reaction use_ability(State& state, const AbilityView& known) {
  const AbilityEntry& entry = state.catalogue.abilities[known.kind];
  const auto use = [kind = known.kind, aimed = entry.aim.needs_target()](Point at) {
    return command::UseAbility{kind, aimed ? std::optional(at) : std::nullopt};
  };
  // There is no point in aiming what the rules will refuse: let them say why now.
  if (known.ready_in > 0 || state.view.hero.exhaustion() > 0) {
    return carry_out(use(state.view.hero.at));
  }
  return take_aim(
      state,
      {.title = fmt::format("{} ({} fatigue)", capitalised(entry.name), known.cost),
       .aim = entry.aim,
       .harmful = is_offensive(entry.purposes),
       .command = use,
       .repeat_key = Action::Ability,
       .seeks_enemies = entry.aim.shape != Shape::Spot || !entry.purposes.has(Purpose::Escapes),
       .about = entry.about.front()});
}

}  // namespace

Reaction pick_ability(State& state) {
  const std::vector<AbilityView>& abilities = state.view.hero.abilities;
  if (abilities.empty()) return decline(state, "You have no abilities.");
  // Aiming can be cancelled, so a lone ability that is aimed needs no menu.
  if (abilities.size() == 1 && state.catalogue.abilities[abilities[0].kind].aim.needs_target()) {
    return use_ability(state, abilities[0]);
  }
  Menu menu{.title = "Use which ability?", .spread = true};
  for (const AbilityView& known : abilities) {
    const AbilityEntry& entry = state.catalogue.abilities[known.kind];
    Line label{state.theme.toned(capitalised(entry.name), Tone::Notable),
               known.ready_in > 0
                   ? state.theme.toned(fmt::format("  ready in {}", known.ready_in), Tone::Warning)
                   : state.theme.quiet(fmt::format("  {} fatigue", known.cost))};
    menu.rows.push_back({row_key(count_of(menu.rows)),
                         label,
                         [known](State& now) { return use_ability(now, known); },
                         {about(state.theme, entry)}});
  }
  return show(menu_screen(std::move(menu)));
}

Reaction aim_weapon(State& state) {
  const HeroView& hero = state.view.hero;
  const PackEntry* bow = state.view.equipped(Category::Bow);
  const ItemEntry* entry = bow != nullptr ? state.catalogue.entry(bow->item) : nullptr;
  if (entry == nullptr && hero.reach == 1) return decline(state, "You have no bow in hand.");
  const bool shoots = entry != nullptr;
  const auto strike = [shoots, from = hero.at,
                       reach = hero.point_blank ? 0 : hero.reach](Point at) {
    return shoots && distance(from, at) > reach ? Command(command::Fire{at})
                                                : Command(command::Attack{at});
  };
  return take_aim(state, {.title = shoots ? "Fire your " + entry->name : "Strike",
                          .aim = {Shape::Bolt, shoots ? entry->range : hero.reach},
                          .harmful = false,
                          .command = strike});
}

Reaction pick_door(State& state) {
  Menu menu{.title = "Close which door?"};
  for (const Direction way : kAll<Direction>) {
    if (state.view.map.terrain(state.view.hero.at + offset(way)) != Terrain::OpenDoor) continue;
    const auto action = static_cast<Action>(way);
    menu.rows.push_back(action_row(state, action));
    menu.rows.back().deed = [way](State& /*now*/) { return carry_out(command::Close{way}); };
  }
  return menu.rows.size() > 1 ? show(menu_screen(std::move(menu))) : carry_out(command::Close{});
}

}  // namespace emberdeep::ui
