#include "ui/screens/play/pack.hpp"

#include <fmt/core.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "narration/naming.hpp"
#include "ui/describe/describe.hpp"
#include "ui/describe/warnings.hpp"
#include "ui/scene/icons.hpp"
#include "ui/screens/common/confirm.hpp"
#include "ui/screens/common/menu.hpp"
#include "ui/screens/play/targeting.hpp"

namespace emberdeep::ui {
namespace {

// What is assumed of a wand or a missile that has not been identified.
constexpr Aim kGuessedAim{.shape = Shape::Bolt};

Response throw_item(const Knowledge& known, int slot) {
  SeenItem one = known.view.in_slot(slot)->item;
  one.count = 1;
  const ItemEntry* entry = known.catalogue.entry(one);
  const bool aimed = entry != nullptr && entry->thrown_aim.needs_target();
  return take_aim(known, {.title = "Throw " + item_name(one, known.catalogue),
                          .aim = aimed ? entry->thrown_aim : kGuessedAim,
                          .harmful = entry == nullptr || is_offensive(entry->thrown_purposes),
                          .command = [slot](Point at) { return command::Throw{slot, at}; },
                          .repeat_key = Action::Throw});
}

MenuItem pack_item(const Knowledge& known, const PackEntry& carried, Handler handler) {
  Line label{as_span(item_icon(known.catalogue, carried.item)),
             plain(" " + item_label(carried.item, known.catalogue))};
  if (carried.equipped) label.push_back(toned(" (in use)", Tone::Good));
  return {.key = typed(slot_letter(carried.slot)),
          .label = std::move(label),
          .handler = std::move(handler),
          .about = describe_item(known, carried.item, carried.equipped),
          .id = {Verb::PickItem, carried.slot}};
}

MenuItem verb_item(const PackEntry& carried, Verb verb) {
  const int slot = carried.slot;
  const auto item = [verb](char key, std::string_view word, Handler handler) {
    return MenuItem{.key = typed(key),
                    .label = {plain(capitalised(word))},
                    .handler = std::move(handler),
                    .id = {verb}};
  };
  switch (verb) {
    case Verb::Use:
      return item('u', use_verb(carried.item.category),
                  [slot](const Context& now) { return use_item(now.known, slot); });
    case Verb::Equip:
      return item('e', "equip", carrying_out(command::Equip{{slot}}));
    case Verb::Unequip:
      return item('e', "unequip", carrying_out(command::Unequip{{slot}}));
    case Verb::Throw:
      return item('t', "throw", [slot](const Context& now) { return throw_item(now.known, slot); });
    default:
      return item('d', "drop", carrying_out(command::Drop{{slot}}));
  }
}

Response open_item(const Knowledge& known, int slot) {
  const PackEntry& carried = *known.view.in_slot(slot);
  Menu menu{.title = capitalised(item_label(carried.item, known.catalogue)),
            .preface = describe_item(known, carried.item, carried.equipped)};
  for (const Verb verb : item_verbs(known, carried)) menu.items.push_back(verb_item(carried, verb));
  return show(menu_screen(std::move(menu)));
}

Response list_pack(const Knowledge& known, std::string title, const std::vector<PackEntry>& entries,
                   Response (*then)(const Knowledge&, int)) {
  Menu menu{.title = std::move(title)};
  for (const PackEntry& carried : entries) {
    menu.items.push_back(pack_item(known, carried, [then, slot = carried.slot](const Context& now) {
      return then(now.known, slot);
    }));
  }
  return show(menu_screen(std::move(menu)));
}

}  // namespace

Response open_pack(const Knowledge& known) {
  const std::vector<PackEntry>& pack = known.view.pack;
  if (pack.empty()) return decline("Your pack is empty.");
  return list_pack(known, fmt::format("Pack {}/{}", pack.size(), kPackSlots), pack, open_item);
}

std::vector<Verb> item_verbs(const Knowledge& known, const PackEntry& carried) {
  const ItemEntry* entry = known.catalogue.entry(carried.item);
  std::vector<Verb> verbs;
  if (entry == nullptr || entry->usable) verbs.push_back(Verb::Use);
  if (equipment_slots(carried.item.category) > 0)
    verbs.push_back(carried.equipped ? Verb::Unequip : Verb::Equip);
  append(verbs, std::array{Verb::Throw, Verb::Drop});
  return verbs;
}

Response pick_missile(const Knowledge& known) {
  std::vector<PackEntry> loose = known.view.pack;
  std::erase_if(loose, [](const PackEntry& carried) { return carried.equipped; });
  if (loose.empty()) return decline("You have nothing to throw.");
  std::ranges::sort(loose, {},
                    [](const PackEntry& one) { return std::pair(one.item.category, one.slot); });
  return list_pack(known, "Throw what?", loose, throw_item);
}

Response use_item(const Knowledge& known, int slot) {
  const PackEntry* carried = known.view.in_slot(slot);
  if (carried == nullptr) return {};
  SeenItem one = carried->item;
  one.count = 1;
  const ItemEntry* entry = known.catalogue.entry(one);
  const std::string title =
      capitalised(use_verb(one.category)) + " " + item_name(one, known.catalogue);
  const bool harmful = entry == nullptr || is_offensive(entry->purposes);
  if (one.category == Category::Potion && entry != nullptr && harmful)
    return confirm(title + "? It is better thrown at an enemy.", carrying_out(command::Use{slot}));
  Aim aim = entry != nullptr ? entry->aim : Aim{};
  if (one.category == Category::Wand && !aim.needs_target()) aim = kGuessedAim;
  const auto use = [slot, aimed = aim.needs_target()](Point at) {
    return command::Use{slot, aimed ? std::optional(at) : std::nullopt};
  };
  return take_aim(known, {.title = title, .aim = aim, .harmful = harmful, .command = use});
}

ScreenPtr choice_screen(const Knowledge& known, const Choice& choice) {
  constexpr EnumMap<Question, std::string_view> kTitles{
      words("Choose a boon", "Identify which item?", "Enchant which item?")};
  Menu menu{.title = std::string(kTitles[choice.question]),
            .cards = choice.question == Question::Boon,
            .insistent = true};
  for (int index = 0; index < count_of(choice.options); ++index) {
    const Option& option = choice.options[index];
    const Handler choose = carrying_out(command::Choose{index});
    if (option.boon) {
      const Entry& boon = known.catalogue.boons[*option.boon];
      menu.items.push_back({letter_key(index),
                            {toned(capitalised(boon.name), Tone::Notable)},
                            choose,
                            {about(boon)}});
    } else if (option.slot) {
      menu.items.push_back(pack_item(known, *known.view.in_slot(*option.slot), choose));
    }
  }
  return menu_screen(std::move(menu));
}

}  // namespace emberdeep::ui
