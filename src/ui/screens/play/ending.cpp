#include <fmt/core.h>

#include "base/text.hpp"
#include "ui/screens/common/menu.hpp"
#include "ui/screens/lobby/screens.hpp"
#include "ui/screens/play/screens.hpp"

namespace emberdeep::ui {
namespace {

Prose epitaph(const Knowledge& known, const std::string& hero_name) {
  const View& view = known.view;
  const std::string& hero_class = known.catalogue.classes[view.hero.hero_class].name;
  const std::string who = (hero_name.empty() ? "The " : hero_name + " the ") + hero_class;
  const Span fate =
      view.state == RunState::Won
          ? toned(who + " carried the Ember out of the deep, and the world has fire again.",
                  Tone::Good)
          : toned(fmt::format("{} was killed by {} on floor {}.", who,
                              view.killer ? view.killer->phrase : "something", view.depth),
                  Tone::Bad);
  return {
      {fate},
      {},
      {strong(fmt::format("Score {}", view.score))},
      {plain(fmt::format("Deepest floor {}, {}, {}, {}.", view.deepest, counted(view.turn, "turn"),
                         counted(view.kills, "kill"), counted(view.hero.gems, "gem")))},
      {quiet(
          fmt::format("Seed {}, {} rules.", view.seed, known.catalogue.rules[view.rules].name))}};
}

}  // namespace

// None of its keys is a move, so the last presses of a fight cannot dismiss it.
ScreenPtr ending_screen(const Context& context) {
  const View& view = context.known.view;
  const KeyMap& keys = context.settings.keys;
  const bool won = view.state == RunState::Won;
  const auto again = [&](std::optional<std::uint64_t> seed) {
    return asking_for(request::NewRun{view.hero.hero_class, view.rules, seed});
  };
  const auto to_title = [](const Context& /*now*/) { return Response{Leave::All, title_screen()}; };
  const auto scores = [](const Context& now) { return show(scores_screen(now.lobby.runs)); };
  Menu menu{
      .title = won ? "Victory" : "You have died",
      .preface = epitaph(context.known, context.run.hero_name),
      .items = {{typed('p'), {plain("Play again")}, again(std::nullopt)},
                {typed('r'), {plain("Retry the same seed")}, again(view.seed)},
                {typed('v'), {plain("Watch the end")}, asking_for(request::Watch{})},
                {typed('c'), {plain("High scores and history")}, scores},
                {typed('t'), {plain("Title: another class or rules")}, to_title},
                action_item(keys, Action::Messages),
                {typed('q'), {plain("Quit")}, asking_for(request::Quit{})}},
      .mood = won ? Mood::Triumph : Mood::Defeat,
      .insistent = true,
  };
  if (context.run.why_unranked) menu.preface.push_back({quiet(*context.run.why_unranked)});
  if (!won && context.lobby.choices.mode == Mode::Explorer)
    menu.items.insert(menu.items.begin(), action_item(keys, Action::Load));
  return menu_screen(std::move(menu));
}

}  // namespace emberdeep::ui
