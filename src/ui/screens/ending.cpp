#include <fmt/core.h>

#include "base/text.hpp"
#include "ui/screens/menu.hpp"
#include "ui/screens/runs.hpp"

namespace emberdeep::ui {
namespace {

Prose epitaph(const State& state) {
  const View& view = state.view;
  const Theme& theme = state.theme;
  const std::string& calling = state.catalogue.classes[view.hero.hero_class].name;
  const std::string who = (state.hero_name.empty() ? "The " : state.hero_name + " the ") + calling;
  const Span fate =
      view.state == RunState::Won
          ? theme.toned(who + " carried the Ember out of the deep, and the world has fire again.",
                        Tone::Good)
          : theme.toned(fmt::format("{} was killed by {} on floor {}.", who,
                                    view.killer ? view.killer->phrase : "something", view.depth),
                        Tone::Bad);
  return {{fate},
          {},
          {theme.strong(fmt::format("Score {}", view.score))},
          {theme.plain(fmt::format("Deepest floor {}, {}, {}, {}.", view.deepest,
                                   counted(view.turn, "turn"), counted(view.kills, "kill"),
                                   counted(view.hero.gems, "gem")))},
          {theme.quiet(fmt::format("Seed {}, {} rules.", view.seed,
                                   state.catalogue.rules[view.rules].name))}};
}

Deed play_again(std::optional<std::uint64_t> seed) {
  return [seed](State& state) {
    return ask_for(request::NewRun{state.hero_class, state.rules, seed});
  };
}

}  // namespace

// None of its keys is a move, so the last presses of a fight cannot dismiss it.
ScreenPtr ending_screen(const State& state) {
  const Theme& theme = state.theme;
  const bool won = state.view.state == RunState::Won;
  const auto to_title = [](State& /*now*/) { return Reaction{Leave::All, title_screen()}; };
  const auto leave = [](State& /*now*/) { return ask_for(request::Quit{}); };
  const auto watch = [](State& /*now*/) { return ask_for(request::Watch{}); };
  const auto scores = [](State& now) { return show(scores_screen(now)); };
  Menu menu{
      .title = won ? "Victory" : "You have died",
      .preface = epitaph(state),
      .rows = {{typed('p'), {theme.plain("Play again")}, play_again(std::nullopt)},
               {typed('r'), {theme.plain("Retry the same seed")}, play_again(state.view.seed)},
               {typed('v'), {theme.plain("Watch the end")}, watch},
               {typed('c'), {theme.plain("High scores and history")}, scores},
               {typed('t'), {theme.plain("Title: another class or rules")}, to_title},
               action_row(state, Action::Messages),
               {typed('q'), {theme.plain("Quit")}, leave}},
      .edge = won ? theme.accent : theme.tones[Tone::Bad],
      .insistent = true,
  };
  if (!won && state.mode == Mode::Explorer) {
    menu.rows.insert(menu.rows.begin(), action_row(state, Action::Load));
  }
  return menu_screen(std::move(menu));
}

}  // namespace emberdeep::ui
