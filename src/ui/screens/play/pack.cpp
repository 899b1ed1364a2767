#include "ui/screens/play/pack.hpp"

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "narration/naming.hpp"
#include "ui/describe/describe.hpp"
#include "ui/scene/icons.hpp"
#include "ui/screens/common/confirm.hpp"
#include "ui/screens/common/menu.hpp"
#include "ui/screens/play/actions.hpp"
#include "ui/screens/play/targeting.hpp"

namespace emberdeep::ui {
namespace {

Face face_of(const Knowledge& known, const PackEntry& carried) {
  const SeenItem& item = carried.item;
  Face face{item_icon(known.catalogue, item), capitalised(item_label(item, known.catalogue))};
  if (item.bonus != 0) face.count = fmt::format("{:+}", item.bonus);
  if (item.count > 1 || item.charges)
    face.count = std::to_string(item.charges.value_or(item.count));
  if (!item.kind) face.count += "?";
  if (carried.equipped) {
    face.note = {toned("in use", Tone::Good)};
    face.worn_as = item.category;
  }
  return face;
}

MenuItem verb_item(const Knowledge& known, const PackEntry& carried, ActionVerb verb) {
  const int slot = carried.slot;
  const auto item = [&](char key, std::string_view word, Handler handler) {
    Icon icon = item_icon(known.catalogue, carried.item);
    if (verb == ActionVerb::Throw || verb == ActionVerb::Drop)
      icon = emblem(verb == ActionVerb::Throw ? "throw" : "down");
    return MenuItem{.key = typed(key),
                    .label = {plain(capitalised(word))},
                    .handler = std::move(handler),
                    .id = {verb},
                    .face = {icon}};
  };
  switch (verb) {
    case ActionVerb::Use: {
      MenuItem use = item('u', use_verb(carried.item.category),
                          [slot](const Context& now) { return use_item(now.known, slot); });
      use.refusal = refusal_before_aiming(known, command::Use{slot});
      return use;
    }
    case ActionVerb::Equip:
      return item('e', "equip", attempting(command::Equip{{slot}}));
    case ActionVerb::Unequip:
      return item('e', "unequip", attempting(command::Unequip{{slot}}));
    case ActionVerb::Throw:
      return item('t', "throw", [slot](const Context& now) { return throw_item(now.known, slot); });
    default:
      return item('d', "drop", attempting(command::Drop{{slot}}));
  }
}

Response open_item(const Knowledge& known, int slot) {
  const PackEntry& carried = *known.view.in_slot(slot);
  Menu menu{.title = capitalised(item_label(carried.item, known.catalogue)),
            .preface = describe_item(known, carried.item, carried.equipped)};
  for (const ActionVerb verb : item_verbs(known, carried))
    menu.items.push_back(verb_item(known, carried, verb));
  return show(menu_screen(std::move(menu)));
}

Menu pack_menu(const Knowledge& known, std::string title, const std::vector<PackEntry>& entries,
               Response (*then)(const Knowledge&, int)) {
  Menu menu{.title = std::move(title)};
  for (const PackEntry& carried : entries) {
    menu.items.push_back(pack_item(known, carried, [then, slot = carried.slot](const Context& now) {
      return then(now.known, slot);
    }));
  }
  return menu;
}

}  // namespace

bool is_better_thrown(const Knowledge& known, const SeenItem& item) {
  const ItemEntry* entry = known.catalogue.entry(item);
  return entry != nullptr && item.category == Category::Potion &&
         (entry->purposes.has(Purpose::Harms) || entry->purposes.has(Purpose::Hinders));
}

Response throw_item(const Knowledge& known, int slot) {
  SeenItem one = known.view.in_slot(slot)->item;
  one.count = 1;
  return take_aim(known.view, {.title = "Throw " + item_name(one, known.catalogue),
                               .command = [slot](Point at) { return command::Throw{slot, at}; },
                               .repeat_key = Action::Throw});
}

Response open_pack(const Knowledge& known, bool as_grid) {
  const std::vector<PackEntry>& pack = known.view.pack;
  if (pack.empty()) return decline("Your pack is empty.");
  Menu menu = pack_menu(known, fmt::format("Pack {}/{}", pack.size(), kPackSlots), pack, open_item);
  menu.form = Form::Pack;
  if (const PackEntry* loose = as_grid ? find_by(pack, &PackEntry::equipped, false) : nullptr)
    menu.selected = static_cast<int>(loose - pack.data());
  for (MenuItem& item : menu.items) {
    const PackEntry& carried = *known.view.in_slot(item.id.index);
    std::vector<ActionVerb> verbs = item_verbs(known, carried);
    if (is_better_thrown(known, carried.item)) std::swap(verbs[0], verbs[1]);
    for (const ActionVerb verb : verbs) {
      const MenuItem side = verb_item(known, carried, verb);
      item.side_actions.push_back(
          {{.id = side.id, .label = side.label, .refusal = side.refusal}, side.handler});
    }
  }
  return show(menu_screen(std::move(menu)));
}

std::vector<ActionVerb> item_verbs(const Knowledge& known, const PackEntry& carried) {
  const int slot = carried.slot;
  std::vector<ActionVerb> verbs;
  if (!refuses(known, command::Equip{{slot}}, Refusal::WrongItem)) {
    verbs.push_back(carried.equipped ? ActionVerb::Unequip : ActionVerb::Equip);
  } else if (!refuses(known, command::Use{slot}, Refusal::WrongItem)) {
    verbs.push_back(ActionVerb::Use);
  }
  append(verbs, std::array{ActionVerb::Throw, ActionVerb::Drop});
  return verbs;
}

Response pick_missile(const Knowledge& known) {
  std::vector<PackEntry> loose = known.view.pack;
  std::erase_if(loose, [](const PackEntry& carried) { return carried.equipped; });
  if (loose.empty()) return decline("You have nothing to throw.");
  std::ranges::sort(loose, {},
                    [](const PackEntry& one) { return std::pair(one.item.category, one.slot); });
  return show(menu_screen(pack_menu(known, "Throw what?", loose, throw_item)));
}

Response use_item(const Knowledge& known, int slot) {
  const PackEntry* carried = known.view.in_slot(slot);
  if (carried == nullptr) return {};
  SeenItem one = carried->item;
  one.count = 1;
  const command::Use use{slot};
  const std::string title =
      capitalised(use_verb(one.category)) + " " + item_name(one, known.catalogue);
  if (is_better_thrown(known, one) && known.queries.forecast(use).is_risky())
    return confirm(title + "? It is better thrown at an enemy.", carrying_out(use));
  return aim_if_needed(
      known, use, {.title = title, .command = [slot](Point at) { return command::Use{slot, at}; }});
}

MenuItem pack_item(const Knowledge& known, const PackEntry& carried, Handler handler) {
  Line label{as_span(item_icon(known.catalogue, carried.item)),
             plain(" " + item_label(carried.item, known.catalogue))};
  if (carried.equipped) label.push_back(toned(" (in use)", Tone::Good));
  return {.key = typed(slot_letter(carried.slot)),
          .label = std::move(label),
          .handler = std::move(handler),
          .about = describe_item(known, carried.item, carried.equipped),
          .id = {ActionVerb::PickItem, carried.slot},
          .face = face_of(known, carried)};
}

}  // namespace emberdeep::ui
