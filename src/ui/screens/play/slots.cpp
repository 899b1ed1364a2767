#include "ui/screens/play/slots.hpp"

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "narration/naming.hpp"
#include "ui/describe/describe.hpp"
#include "ui/scene/icons.hpp"
#include "ui/screens/common/confirm.hpp"
#include "ui/screens/common/menu.hpp"
#include "ui/screens/play/actions.hpp"
#include "ui/screens/play/pack.hpp"
#include "ui/screens/play/screens.hpp"
#include "ui/screens/play/targeting.hpp"

namespace emberdeep::ui {
namespace {

std::optional<Usable> usable_called(const Knowledge& known, const std::string& id) {
  const std::vector<Usable> usables = usables_of(known);
  const Usable* found = find_by(usables, &Usable::id, id);
  return found != nullptr ? std::optional(*found) : std::nullopt;
}

HotButton button_for(const Knowledge& known, const AbilityView& ability) {
  const AbilityEntry& entry = known.catalogue.abilities[ability.kind];
  return {.icon = ability_icon(entry),
          .label = capitalised(entry.name),
          .fatigue = ability.cost,
          .ready_in = ability.ready_in,
          .about = {about(entry)},
          .refusal = refusal_before_aiming(known, command::UseAbility{ability.kind})};
}

HotButton button_for(const Knowledge& known, const PackEntry& carried) {
  const SeenItem& item = carried.item;
  const ItemEntry& entry = *known.catalogue.entry(item);
  HotButton made{.icon = item_icon(known.catalogue, item), .about = {about(entry)}};
  if (item.category == Category::Bow) {
    made.label = "Fire your " + entry.name;
    return made;
  }
  const bool thrown = is_better_thrown(known, item);
  made.label = capitalised(thrown ? "throw" : use_verb(item.category)) + " " + entry.name;
  made.count = std::to_string(item.charges.value_or(item.count));
  if (!thrown) made.refusal = refusal_before_aiming(known, command::Use{carried.slot});
  return made;
}

HotButton button_for(const Knowledge& known, const Usable& usable) {
  return std::visit([&](const auto* what) { return button_for(known, *what); }, usable.what);
}

Response use_carried(const Context& context, const PackEntry& carried) {
  const Knowledge& known = context.known;
  if (carried.item.category == Category::Bow) return aim_weapon(known);
  if (is_better_thrown(known, carried.item)) return throw_item(known, carried.slot);
  Response response = use_item(known, carried.slot);
  // A touch is confirmed, so that a stray finger cannot use up an item.
  if (context.wording.device != Device::Touch || !response.request) return response;
  return confirm(button_for(known, carried).label + "?", asking_for(*response.request));
}

Response use_usable(const Context& context, const std::string& id) {
  const std::optional<Usable> usable = usable_called(context.known, id);
  if (!usable) return decline("That slot is empty.");
  return match(
      usable->what,
      [&](const AbilityView* ability) { return use_ability(context.known, *ability); },
      [&](const PackEntry* carried) { return use_carried(context, *carried); });
}

Settings with_slot(const Context& context, const std::string& id, int to) {
  Settings settings = context.settings;
  settings.quick_slots = with_placed(settings.quick_slots, context.run.slots, id, to);
  return settings;
}

int slot_of(const Context& context, const std::string& id) {
  const QuickSlots& slots = context.run.slots;
  return static_cast<int>(std::ranges::find(slots, id) - slots.begin());
}

ScreenPtr slots_screen(const Context& context, int selected) {
  Menu menu{.title = "Quick slots",
            .preface = {{quiet("Choose one to use it. The arrows move it to another slot.")}},
            .selected = selected};
  for (const Usable& usable : usables_of(context.known)) {
    const HotButton made = button_for(context.known, usable);
    const int slot = slot_of(context, usable.id);
    const Span place = quiet(slot < kQuickSlots ? fmt::format("Slot {}", slot + 1) : "No slot");
    const auto slide = [id = usable.id, slot, row = count_of(menu.items)](const Context& now,
                                                                          int step) {
      return Response{.leave = Leave::This,
                      .change = with_slot(now, id, std::clamp(slot + step, 0, kQuickSlots - 1)),
                      .open_after = [row](const Context& then) { return slots_screen(then, row); }};
    };
    menu.items.push_back(
        {.key = letter_key(count_of(menu.items)),
         .label = {plain(made.label + " "), place},
         .handler = [id = usable.id](const Context& now) { return use_usable(now, id); },
         .about = made.about,
         .slide = slide,
         .refusal = made.refusal,
         .face = {.icon = made.icon,
                  .name = made.label,
                  .note = {place},
                  .count = made.count,
                  .cost = {made.fatigue}}});
  }
  return menu_screen(std::move(menu));
}

}  // namespace

Key slot_key(int slot) {
  return {.text = static_cast<char32_t>(U'1' + slot), .alt = true};
}

HotButton slot_button(const Context& context, int slot) {
  const std::optional<Usable> usable = usable_called(context.known, context.run.slots[slot]);
  if (!usable) return {};
  HotButton made = button_for(context.known, *usable);
  made.id = {ActionVerb::UseSlot, slot};
  made.keys = key_label(slot_key(slot));
  return made;
}

Response use_slot(const Context& context, int slot) {
  return use_usable(context, context.run.slots[slot]);
}

Cost cost_of_slot(const Context& context, int slot) {
  const Knowledge& known = context.known;
  const std::optional<Usable> usable = usable_called(known, context.run.slots[slot]);
  if (!usable) return {};
  return match(
      usable->what,
      [&](const AbilityView* ability) {
        const command::UseAbility use{ability->kind};
        return known.allows(use) ? cost_of(known, use) : Cost{ability->cost};
      },
      [&](const PackEntry* carried) { return cost_of(known, command::Use{carried->slot}); });
}

Response move_slot(const Context& context, int from, int to) {
  const std::string& id = context.run.slots[from];
  if (id.empty() || to < 0 || to >= kQuickSlots) return {};
  return {.change = with_slot(context, id, to)};
}

Response list_slots(const Context& context) {
  if (usables_of(context.known).empty()) return decline("You have nothing for a quick slot.");
  return {Leave::ToBottom, slots_screen(context, 0)};
}

}  // namespace emberdeep::ui
