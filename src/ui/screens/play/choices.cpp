// The rules never stop to ask a question. They leave a pending choice in the world, and refuse
// every other command until one answers it. These menus put that choice to the player.

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "ui/describe/build.hpp"
#include "ui/describe/describe.hpp"
#include "ui/describe/places.hpp"
#include "ui/describe/refusals.hpp"
#include "ui/scene/icons.hpp"
#include "ui/screens/common/menu.hpp"
#include "ui/screens/play/actions.hpp"
#include "ui/screens/play/pack.hpp"
#include "ui/screens/play/screens.hpp"

namespace emberdeep::ui {
namespace {

MenuItem shrine_card(const Context& context, const Option& option, int index) {
  const Knowledge& known = context.known;
  const HeroView& hero = known.view.hero;
  const command::Choose choose{index};
  MenuItem card{.handler = attempting(choose), .refusal = refusal_of(known, choose)};
  const Tone tone = card.refusal.empty() ? Tone::Notable : Tone::Quiet;
  if (option.offer) {
    const OfferEntry& offer = known.catalogue.offers[*option.offer];
    const std::vector<OfferKind>& listed = context.run.offers_listed;
    card.key =
        letter_key(static_cast<int>(std::ranges::find(listed, *option.offer) - listed.begin()));
    card.label = {toned(capitalised(offer.name), tone),
                  plain(": " + price_text(hero, option.price))};
    card.about = {about(offer)};
    card.face = {.icon = offer_icon(offer),
                 .name = capitalised(offer.name),
                 .hue = Hue::Yellow,
                 .price = price_text(hero, option.price),
                 .cost = {.oil = option.price}};
    if (refuses(known, choose, Refusal::NoChange))
      card.about.front().push_back(toned(" " + card.refusal, Tone::Warning));
  } else if (option.price < 0) {
    card.key = typed('$');
    card.label = {toned("Melt your gems", tone),
                  plain(fmt::format(": gain {} oil, making {}", -option.price,
                                    all_oil(hero) - option.price))};
    card.about = {{plain(fmt::format("You give up {} score.", option.gem_score))}};
    card.face = {.icon = emblem("gem"),
                 .name = "Melt your gems",
                 .hue = Hue::Teal,
                 .price = fmt::format("gain {} oil", -option.price),
                 .cost = {.oil = option.price}};
  } else {
    card.key = kEscape;
    card.label = {plain("Leave")};
  }
  return card;
}

ScreenPtr shrine_screen(const Context& context, const Choice& choice) {
  const Knowledge& known = context.known;
  Menu menu{.title = fmt::format("The shrine. You have {} oil", all_oil(known.view.hero)),
            .cards = true,
            .insistent = true,
            .on_back = carrying_out(command::Choose{0}),
            .form = Form::Choice};
  for (const Option& option : choice.options)
    menu.items.push_back(shrine_card(context, option, count_of(menu.items)));
  return menu_screen(std::move(menu));
}

ScreenPtr boon_or_item_screen(const Knowledge& known, const Choice& choice) {
  constexpr EnumMap<Question, std::string_view> kTitles{
      words("Choose a boon", "Identify which item?", "Enchant which item?",
            "Cut the rune into which item?", "The shrine")};
  Menu menu{.title = std::string(kTitles[choice.question]),
            .cards = choice.question == Question::Boon,
            .insistent = true};
  if (choice.question == Question::Boon) menu.form = Form::Choice;
  if (choice.rune) {
    const Entry& rune = known.catalogue.runes[*choice.rune];
    menu.preface = {topic(rune.name, joined(rune.about, " ") + " It replaces any other rune.")};
  }
  for (int index = 0; index < count_of(choice.options); ++index) {
    const Option& option = choice.options[index];
    const Handler choose = attempting(command::Choose{index});
    if (option.boon) {
      const BoonEntry& boon = known.catalogue.boons[*option.boon];
      if (boon.keystone) menu.title = "Choose a keystone: each changes a rule, at a price";
      menu.items.push_back({letter_key(index), boon_heading(known, *option.boon), choose,
                            explained(known.catalogue, boon, boon.gist)});
      menu.items.back().face = boon_face(known, *option.boon);
    } else if (option.slot) {
      menu.items.push_back(pack_item(known, *known.view.in_slot(*option.slot), choose));
    }
  }
  return menu_screen(std::move(menu));
}

}  // namespace

ScreenPtr choice_screen(const Context& context, const Choice& choice) {
  if (choice.question == Question::Shrine) return shrine_screen(context, choice);
  return boon_or_item_screen(context.known, choice);
}

}  // namespace emberdeep::ui
