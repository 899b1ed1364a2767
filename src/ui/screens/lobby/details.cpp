#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "ui/describe/build.hpp"
#include "ui/describe/describe.hpp"
#include "ui/scene/icons.hpp"
#include "ui/screens/common/menu.hpp"
#include "ui/screens/lobby/screens.hpp"

namespace emberdeep::ui {

ScreenPtr details_screen(const Context& context) {
  const Catalogue& catalogue = context.known.catalogue;
  const RunChoices& choices = context.lobby.choices;
  const ClassEntry& hero_class = catalogue.classes[choices.hero_class];
  const KitEntry* kit = chosen_kit(choices, catalogue);
  Menu menu{.title = capitalised(hero_class.name), .apart = true};
  // A class's description assumes its usual kit, so any other kit describes itself.
  if (kit == nullptr || kit->usual) menu.preface = {about(hero_class)};
  if (kit != nullptr && !kit->usual) menu.preface = describe_kit(catalogue, *kit);

  const auto add = [&](char key, std::string_view picture, const std::string& name,
                       const std::string& value, Handler handler, Line sentence) {
    menu.items.push_back({.key = typed(key),
                          .label = {plain(name + " "), plain(value)},
                          .handler = std::move(handler),
                          .about = {std::move(sentence)},
                          .face = {emblem(picture), name, {toned(value, Tone::Notable)}}});
  };
  const auto turn_rules = [](const Context& now, int step) {
    RunChoices next = now.lobby.choices;
    const int count = now.known.catalogue.rules.size();
    next.rules.index = (next.rules.index + step + count) % count;
    return Response{.leave = Leave::This, .change = next, .open_after = details_screen};
  };
  const RulesEntry& rules = catalogue.rules[choices.rules];
  add(
      'r', "codex", "Rules", rules.name, [=](const Context& now) { return turn_rules(now, 1); },
      about(rules));
  menu.items.back().slide = turn_rules;
  const auto in_its_place = [](Response response) {
    response.leave = Leave::This;
    return response;
  };
  add('v', "vow", "Vow", choices.vow > 0 ? std::to_string(choices.vow) : "none",
      [=](const Context& now) { return in_its_place(pick_vow(now)); },
      {plain("A vow makes a run harder, and raises its score.")});
  add('s', "seed", "Begin from a seed", "", ask_for_seed,
      {plain("The same seed always gives the same dungeon.")});
  add('m', "save", "Runs and modes", std::string(name_of(choices.mode)),
      [=](const Context& now) { return in_its_place(show(runs_screen(now))); },
      {plain("Every run in progress, and explorer mode, in which death is not the end.")});
  return menu_screen(std::move(menu));
}

}  // namespace emberdeep::ui
