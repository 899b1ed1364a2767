#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "ui/describe/build.hpp"
#include "ui/scene/icons.hpp"
#include "ui/screens/common/menu.hpp"
#include "ui/screens/lobby/screens.hpp"

namespace emberdeep::ui {

const KitEntry* chosen_kit(const RunChoices& choices, const Catalogue& catalogue) {
  if (choices.kit) return &catalogue.kits[*choices.kit];
  const auto is_usual = [&](const KitEntry& kit) {
    return kit.usual && kit.hero_class == choices.hero_class;
  };
  return find_by(catalogue.kits, is_usual, true);
}

// Every class's kits are listed, so that a listener can reach any with one answer.
Response pick_kit(const Context& context) {
  const Catalogue& catalogue = context.known.catalogue;
  std::vector<KitKind> kits = catalogue.kits.kinds();
  std::ranges::sort(kits, {}, [&](KitKind kind) {
    return std::tuple(catalogue.kits[kind].hero_class, !catalogue.kits[kind].usual, kind);
  });
  Menu menu{.title = "Start with which kit?", .apart = true};
  for (const KitKind kind : kits) {
    const KitEntry& kit = catalogue.kits[kind];
    RunChoices choices = context.lobby.choices;
    if (&kit == chosen_kit(choices, catalogue)) menu.selected = count_of(menu.items);
    choices.hero_class = kit.hero_class;
    choices.kit = kind;
    menu.items.push_back(
        {letter_key(count_of(menu.items)),
         {plain(fmt::format("{:<9}", capitalised(catalogue.classes[kit.hero_class].name) + ": ")),
          toned(kit.name, Tone::Notable)},
         choosing(choices),
         describe_kit(catalogue, kit)});
    menu.items.back().face = {portrait_of(catalogue.classes[kit.hero_class], &kit),
                              capitalised(kit.name),
                              {quiet(catalogue.classes[kit.hero_class].name)}};
  }
  return menu.items.empty() ? Response{} : show(menu_screen(std::move(menu)));
}

}  // namespace emberdeep::ui
