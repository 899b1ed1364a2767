#include <fmt/format.h>

#include <limits>

#include "base/algorithms.hpp"
#include "base/nouns.hpp"
#include "base/text.hpp"
#include "narration/story.hpp"
#include "ui/describe/describe.hpp"
#include "ui/scene/icons.hpp"
#include "ui/screens/common/menu.hpp"
#include "ui/screens/lobby/screens.hpp"

namespace emberdeep::ui {
namespace {

std::optional<Key> vow_key(int level) {
  constexpr int kTenth = 10;
  if (level > kTenth) return std::nullopt;
  return level == kTenth ? typed('x') : typed(U'0' + level);
}

std::string vow_record(const Context& context) {
  const std::string hero =
      indefinite(context.known.catalogue.classes[context.lobby.choices.hero_class]);
  const std::optional<int> best = best_vow_of_class(context);
  if (!best) return fmt::format("You have no ranked win yet as {}.", hero);
  return *best == 0 ? fmt::format("As {} you have won with no vow.", hero)
                    : fmt::format("As {} you have won under vow {}.", hero, *best);
}

}  // namespace

std::optional<int> best_vow_of_class(const Context& context) {
  const RunChoices& choices = context.lobby.choices;
  return best_vow(context.lobby.runs.history,
                  context.known.catalogue.classes[choices.hero_class].id, choices.mode);
}

// The row for no vow comes last, so that in reader mode each row's number is its vow's level.
Response pick_vow(const Context& context) {
  const int best = best_vow_of_class(context).value_or(-1);
  Menu menu{.title = "Swear which vow?",
            .preface = {{plain("Each is kept on top of all before it, and raises the score.")},
                        {quiet(vow_record(context))}},
            .cards = true,
            .apart = true};
  const auto add = [&](int level, const std::string& name, Line sentence) {
    RunChoices choices = context.lobby.choices;
    if (std::exchange(choices.vow, level) == level) menu.selected = count_of(menu.items);
    menu.items.push_back({vow_key(level),
                          {toned(capitalised(name), Tone::Notable),
                           toned(level <= best ? " (won)" : "", Tone::Good)},
                          choosing(choices),
                          {std::move(sentence)}});
    menu.items.back().face.icon = emblem(level <= best ? "score" : "vow");
  };
  for (const VowEntry* vow : vows_kept(std::numeric_limits<int>::max(), context.known.catalogue))
    add(vow->level, vow->name, about(*vow));
  add(0, "no vow", {plain("The dungeon as it is.")});
  return show(menu_screen(std::move(menu)));
}

}  // namespace emberdeep::ui
