#include "ui/screens/play/hotbar.hpp"

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "pilot/fight.hpp"
#include "ui/coaching/coaching.hpp"
#include "ui/describe/demeanour.hpp"
#include "ui/describe/describe.hpp"
#include "ui/describe/places.hpp"
#include "ui/describe/refusals.hpp"
#include "ui/describe/remarks.hpp"
#include "ui/scene/icons.hpp"
#include "ui/screens/play/actions.hpp"
#include "ui/screens/play/fighting.hpp"
#include "ui/screens/play/healing.hpp"
#include "ui/screens/play/interacting.hpp"
#include "ui/screens/play/slots.hpp"

namespace emberdeep::ui {
namespace {

HotButton hot_button(const Context& context, Action action) {
  const KeyMap& keys = context.settings.keys;
  return {.id = id_of(action),
          .icon = action_icon(keys, action),
          .label = button_label(keys, action),
          .keys = keys.label(action),
          .about = {{plain(capitalised(keys[action].meaning) + ".")}}};
}

HotButton heal_button(const Context& context) {
  const Knowledge& known = context.known;
  HotButton made = hot_button(context, Action::Heal);
  const PackEntry* potion = healing_potion(known);
  made.count = std::to_string(potion != nullptr ? potion->item.count : 0);
  if (potion != nullptr) made.about = {about(*known.catalogue.entry(potion->item))};
  made.refusal = why_not_heal(known);
  made.urged = made.refusal.empty() && is_badly_hurt(known.view.hero);
  return made;
}

HotButton heave_button(const Context& context) {
  const Knowledge& known = context.known;
  const RulesEntry& rules = known.catalogue.rules[known.view.rules];
  HotButton made = hot_button(context, Action::Heave);
  made.about = {{plain(rules.heave)}};
  made.fatigue = rules.heave_fatigue;
  if (!nearest_heave(known)) made.refusal = why_not_heave(known);
  made.urged = has_heave_opening(known);
  return made;
}

std::string why_not_fight(const Context& context) {
  if (context.known.view.monsters.empty()) return "No enemy is in view.";
  if (context.auto_play.active()) return "";
  const pilot::Advice advice = pilot::Errand{pilot::goal::Fight{}}.next(context.known);
  const auto* halt = std::get_if<pilot::Halt>(&advice);
  if (halt == nullptr) return "";
  const std::vector<Message> said = explain_halt(context.known, context.wording, *halt);
  return said.empty() ? "" : said.front().text;
}

// A lesson lights up the buttons that it names.
void urge_what_is_taught(Hotbar& hotbar, const Context& context) {
  const std::vector<Action> taught = actions_taught(*context.tutor, context.wording);
  for (HotButton& button : hotbar.actions) {
    button.urged = button.urged || std::ranges::any_of(taught, [&](Action action) {
                     return button.id == id_of(action) ||
                            (button.id == id_of(Action::PickFlame) && turns_flame(action));
                   });
  }
  hotbar.slots.front().urged = contains(taught, Action::Ability);
}

std::vector<HotButton> action_buttons(const Context& context) {
  const Knowledge& known = context.known;
  std::vector<HotButton> buttons{heal_button(context), heave_button(context)};
  const auto add = [&](Action action) -> HotButton& {
    return buttons.emplace_back(hot_button(context, action));
  };
  add(Action::Wait).urged = known.view.hero.exhaustion() > 0 || can_only_wait(known);
  HotButton& guard = add(Action::Guard);
  guard.about = {{plain(known.catalogue.rules[known.view.rules].guard)}};
  guard.refusal = refusal_of(known, command::Guard{});
  HotButton& fight = add(Action::Fight);
  fight.about = {{plain(
      "Fights the nearest enemy: an easy fight to its end, and a hard one a turn at a time.")}};
  fight.refusal = why_not_fight(context);
  const std::string hunted = pilot::is_hunted(known) ? "You are being hunted." : "";
  HotButton& explore = add(Action::Explore);
  explore.about = {{plain("Walks on and picks things up, until there is something to decide.")}};
  explore.refusal = hunted;
  HotButton& rest = add(Action::Rest);
  rest.about = {{plain("Waits until your wounds and fatigue are gone. Healing burns oil.")}};
  const HeroView& hero = known.view.hero;
  rest.refusal = hero.hp >= hero.max_hp && hero.fatigue == 0 ? "You are rested." : hunted;
  for (const Action action :
       {Action::Pack, Action::Menu, Action::PickFlame, Action::FlameDown, Action::FlameUp})
    add(action);
  buttons.push_back({.id = {ActionVerb::Slots},
                     .icon = emblem("more"),
                     .label = "More",
                     .about = {{plain("All that can go in a quick slot.")}}});
  return buttons;
}

HotButton flame_button(const Knowledge& known, Flame flame) {
  return {.id = {ActionVerb::SetFlame, static_cast<int>(flame)},
          .icon = flame_icon(flame),
          .label = capitalised(name_of(flame)),
          .about = {{plain(joined(known.catalogue.flames[flame].about, " "))}},
          .refusal = refusal_of(known, command::SetFlame{flame})};
}

// Lower ranks come first: what is at hand, and then what must be walked to. An action with no rank
// is never a prompt.
std::optional<int> prompt_rank(const Knowledge& known, Action action) {
  const bool on_stairs = stairs_action(known) == action;
  switch (action) {
    case Action::PickUp:
      return 0;
    case Action::Descend:
      return on_stairs ? 1 : 6;
    case Action::Ascend:
      if (on_stairs && !known.view.hero.has_ember) return 10;
      return on_stairs ? 1 : 6;
    case Action::Interact:
      return usable_cells(known).empty() ? 8 : 2;
    case Action::Heave:
    case Action::Guard:
      return 3;
    case Action::ThrowEmber:
    case Action::Vault:
      return 7;
    case Action::Rest:
      return 9;
    case Action::Lantern:
      return known.view.hero.lantern == Lantern::Out ? std::optional(4) : std::nullopt;
    default:
      return std::nullopt;
  }
}

std::vector<HotButton> prompt_buttons(const Context& context, const std::vector<Button>& hints) {
  const auto rank = [&](ActionId id) {
    if (id.verb != ActionVerb::Perform) return std::optional<int>();
    return prompt_rank(context.known, static_cast<Action>(id.index));
  };
  std::vector<HotButton> prompts;
  for (const Button& hint : hints) {
    if (!rank(hint.id)) continue;
    HotButton& made = prompts.emplace_back(hot_button(context, static_cast<Action>(hint.id.index)));
    if (hint.id != id_of(Action::Heave)) made.label = capitalised(hint.label);
    made.refusal = hint.refusal;
    made.undoes = hint.id == id_of(Action::Ascend) && !context.known.view.hero.has_ember;
  }
  std::ranges::sort(prompts, {}, [&](const HotButton& prompt) {
    return std::pair(rank(prompt.id), prompt.id.index);
  });
  return prompts;
}

}  // namespace

Hotbar hotbar_of(const Context& context, const std::vector<Button>& hints) {
  Hotbar hotbar{.actions = action_buttons(context), .prompts = prompt_buttons(context, hints)};
  for (int slot = 0; slot < kQuickSlots; ++slot) hotbar.slots.push_back(slot_button(context, slot));
  for (const Flame flame : kAll<Flame>) hotbar.flames.push_back(flame_button(context.known, flame));
  if (context.tutor != nullptr) urge_what_is_taught(hotbar, context);
  return hotbar;
}

Cost cost_of_button(const Context& context, ActionId id) {
  const Knowledge& known = context.known;
  if (id.verb == ActionVerb::UseSlot) return cost_of_slot(context, id.index);
  std::optional<Command> meant;
  if (id.verb == ActionVerb::SetFlame) meant = command::SetFlame{static_cast<Flame>(id.index)};
  if (id == id_of(Action::Wait)) meant = command::Wait{};
  if (id == id_of(Action::Guard)) meant = command::Guard{};
  if (id == id_of(Action::Heave)) meant = nearest_heave(known);
  if (id == id_of(Action::Interact)) {
    const std::vector<Point> cells = usable_cells(known);
    if (cells.size() == 1) meant = command::Interact{cells.front()};
  }
  if (id == id_of(Action::Fight) && !known.view.monsters.empty()) {
    const pilot::Advice advice = pilot::Errand{pilot::goal::Fight{}}.next(known);
    if (const auto* first = std::get_if<Command>(&advice)) meant = *first;
  }
  return meant ? cost_of(known, *meant) : Cost{};
}

}  // namespace emberdeep::ui
