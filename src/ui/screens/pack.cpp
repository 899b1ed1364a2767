#include <fmt/core.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "narration/naming.hpp"
#include "ui/describe.hpp"
#include "ui/scene/letters.hpp"
#include "ui/screens/menu.hpp"
#include "ui/warnings.hpp"

namespace emberdeep::ui {
namespace {

// What is assumed of a wand or a missile that has not been identified.
constexpr Aim kGuessedAim{.shape = Shape::Bolt};

Deed doing(Command command) {
  return [command](State& /*state*/) { return carry_out(command); };
}

Reaction throw_item(State& state, int slot) {
  const SeenItem item = state.view.in_slot(slot)->item;
  const ItemEntry* entry = state.catalogue.entry(item);
  SeenItem one = item;
  one.count = 1;
  const bool aimed = entry != nullptr && entry->thrown_aim.needs_target();
  return take_aim(state, {.title = "Throw " + item_name(one, state.catalogue),
                          .aim = aimed ? entry->thrown_aim : kGuessedAim,
                          .harmful = entry == nullptr || is_offensive(entry->thrown_purposes),
                          .command = [slot](Point at) { return command::Throw{slot, at}; },
                          .repeat_key = Action::Throw});
}

MenuRow pack_row(const State& state, const PackEntry& carried, Deed deed) {
  Line label{as_span(item_letter(state, carried.item)),
             state.theme.plain(" " + item_label(carried.item, state.catalogue))};
  label.front().item = carried.item;
  if (carried.equipped) label.push_back(state.theme.toned(" (in use)", Tone::Good));
  return {typed(slot_letter(carried.slot)), label, std::move(deed),
          describe_item(state, carried.item, carried.equipped)};
}

Reaction open_item(State& state, int slot) {
  const PackEntry& carried = *state.view.in_slot(slot);
  const ItemEntry* entry = state.catalogue.entry(carried.item);
  Menu menu{.title = capitalised(item_label(carried.item, state.catalogue)),
            .preface = describe_item(state, carried.item, carried.equipped)};
  const auto offer = [&](char key, std::string_view verb, Deed deed) {
    menu.rows.push_back({typed(key), {state.theme.plain(capitalised(verb))}, std::move(deed)});
  };
  if (entry == nullptr || entry->usable) {
    offer('u', use_verb(carried.item.category), [slot](State& now) { return use_item(now, slot); });
  }
  if (carried.equipped) {
    offer('e', "unequip", doing(command::Unequip{{slot}}));
  } else if (equipment_slots(carried.item.category) > 0) {
    offer('e', "equip", doing(command::Equip{{slot}}));
  }
  offer('t', "throw", [slot](State& now) { return throw_item(now, slot); });
  offer('d', "drop", doing(command::Drop{{slot}}));
  return show(menu_screen(std::move(menu)));
}

Reaction list_pack(State& state, std::string title, const std::vector<PackEntry>& entries,
                   Reaction (*then)(State&, int)) {
  Menu menu{.title = std::move(title)};
  for (const PackEntry& carried : entries) {
    menu.rows.push_back(pack_row(
        state, carried, [then, slot = carried.slot](State& now) { return then(now, slot); }));
  }
  return show(menu_screen(std::move(menu)));
}

}  // namespace

Reaction open_pack(State& state) {
  if (state.view.pack.empty()) return decline(state, "Your pack is empty.");
  return list_pack(state, fmt::format("Pack {}/{}", state.view.pack.size(), kPackSlots),
                   state.view.pack, open_item);
}

Reaction pick_missile(State& state) {
  std::vector<PackEntry> loose = state.view.pack;
  std::erase_if(loose, [](const PackEntry& carried) { return carried.equipped; });
  if (loose.empty()) return decline(state, "You have nothing to throw.");
  std::ranges::sort(loose, {},
                    [](const PackEntry& one) { return std::pair(one.item.category, one.slot); });
  return list_pack(state, "Throw what?", loose, throw_item);
}

Reaction use_item(State& state, int slot) {
  const PackEntry* carried = state.view.in_slot(slot);
  if (carried == nullptr) return {};
  SeenItem one = carried->item;
  one.count = 1;
  const ItemEntry* entry = state.catalogue.entry(one);
  const std::string title =
      capitalised(use_verb(one.category)) + " " + item_name(one, state.catalogue);
  const bool harmful = entry == nullptr || is_offensive(entry->purposes);
  const bool wand = one.category == Category::Wand;

  if (one.category == Category::Potion && entry != nullptr && harmful) {
    return confirm(title + "? It is better thrown at an enemy.", command::Use{slot});
  }
  Aim aim = entry != nullptr ? entry->aim : Aim{};
  if (wand && !aim.needs_target()) aim = kGuessedAim;
  const auto use = [slot, aimed = aim.needs_target()](Point at) {
    return command::Use{slot, aimed ? std::optional(at) : std::nullopt};
  };
  return take_aim(state, {.title = title, .aim = aim, .harmful = harmful, .command = use});
}

ScreenPtr choice_screen(const State& state, const Choice& choice) {
  constexpr EnumMap<Question, std::string_view> kTitles{
      words("Choose a boon", "Identify which item?", "Enchant which item?")};
  Menu menu{.title = std::string(kTitles[choice.question]),
            .spread = choice.question == Question::Boon,
            .insistent = true};
  for (int index = 0; index < count_of(choice.options); ++index) {
    const Option& option = choice.options[index];
    const Deed choose = doing(command::Choose{index});
    if (option.boon) {
      const Entry& boon = state.catalogue.boons[*option.boon];
      menu.rows.push_back({row_key(index),
                           {state.theme.toned(capitalised(boon.name), Tone::Notable)},
                           choose,
                           {about(state.theme, boon)}});
    } else if (option.slot) {
      menu.rows.push_back(pack_row(state, *state.view.in_slot(*option.slot), choose));
    }
  }
  return menu_screen(std::move(menu));
}

}  // namespace emberdeep::ui
