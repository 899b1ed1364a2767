#include "ui/screens/runs.hpp"

#include <fmt/core.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "ui/screens/menu.hpp"
#include "ui/screens/pages.hpp"

namespace emberdeep::ui {
namespace {

std::string saved_label(const SavedRun& saved) {
  if (!saved.run) return "A save that cannot be read";
  return fmt::format("{}, {}", hero_of(*saved.run), fate_of(*saved.run));
}

Prose run_details(const Theme& theme, const RunSummary& run) {
  return {{theme.plain(fmt::format("{}, {}.", hero_of(run), fate_of(run)))},
          {theme.plain(fmt::format("Score {}, {}.", run.score, counted(run.turn, "turn")))},
          {theme.plain(capitalised(setup_of(run)) + ".")},
          {theme.quiet(fmt::format("Begun {} UTC.", run.started))}};
}

MenuRow saved_row(const Theme& theme, const SavedRun& saved, int index, Deed deed) {
  constexpr int kDigitKeys = 9;

  return {index < kDigitKeys ? typed(U'1' + index) : unkeyed_row(index),
          {theme.plain(saved_label(saved))},
          std::move(deed),
          saved.run ? run_details(theme, *saved.run)
                    : Prose{{theme.toned(saved.run.error().message, Tone::Warning)}}};
}

// No key is a single slip away from losing a run: the first row keeps it.
Reaction confirm_abandoning(const Theme& theme, const SavedRun& saved) {
  const auto abandon = [file = saved.file](State& /*now*/) {
    return ask_for(request::Abandon{file});
  };
  return show(menu_screen({.title = "Abandon this run for good?",
                           .preface = {{theme.plain(saved_label(saved))}},
                           .rows = {{typed('n'),
                                     {theme.plain("No, keep it")},
                                     [](State& /*now*/) { return go_back(); }},
                                    {typed('y'), {theme.plain("Yes, delete its save")}, abandon}},
                           .apart = true}));
}

Reaction pick_run_to_abandon(State& state) {
  Menu menu{.title = "Abandon which run?", .apart = true};
  for (const SavedRun& saved : state.shelf.saved) {
    menu.rows.push_back(saved_row(state.theme, saved, count_of(menu.rows), [saved](State& now) {
      return confirm_abandoning(now.theme, saved);
    }));
  }
  return show(menu_screen(std::move(menu)));
}

Reaction ask_for_seed(State& /*state*/) {
  return show(
      prompt_screen("Seed: a number, or any words", [](State& now, const std::string& text) {
        return ask_for(request::NewRun{now.hero_class, now.rules, seed_from(text)});
      }));
}

Reaction begin_daily_run(State& state) {
  return ask_for(
      request::NewRun{.hero_class = state.hero_class, .rules = state.rules, .daily = true});
}

Reaction switch_mode(State& state) {
  state.mode = state.mode == Mode::Explorer ? Mode::Permadeath : Mode::Explorer;
  return {Leave::This, runs_screen(state)};
}

ScreenPtr run_list(const State& state, std::string title, const std::vector<RunSummary>& runs) {
  const Theme& theme = state.theme;
  if (runs.empty()) return pages_screen({{title, {{theme.plain("No such run has ended yet.")}}}});
  Menu menu{.title = std::move(title),
            .preface = {{theme.quiet("Choose a run to watch it.")}},
            .apart = true};
  for (const RunSummary& run : runs) {
    const std::string end = run.state == RunState::Won ? "won" : fmt::format("floor {}", run.depth);
    menu.rows.push_back(
        {row_key(count_of(menu.rows)),
         {theme.strong(fmt::format("{:>6}  ", run.score)),
          theme.plain(fmt::format("{:<9}{}", end, hero_of(run)))},
         [id = run.id](State& /*now*/) { return Reaction{.request = request::Watch{id}}; },
         run_details(theme, run)});
  }
  return menu_screen(std::move(menu));
}

}  // namespace

ScreenPtr runs_screen(const State& state) {
  const Theme& theme = state.theme;
  Menu menu{.title = "Runs", .apart = true};
  for (const SavedRun& saved : state.shelf.saved) {
    menu.rows.push_back(
        saved_row(theme, saved, count_of(menu.rows),
                  [file = saved.file](State& /*now*/) { return ask_for(request::Resume{file}); }));
  }
  const auto offer = [&](char key, std::string label, Deed deed, std::string about) {
    menu.rows.push_back({typed(key),
                         {theme.plain(std::move(label))},
                         std::move(deed),
                         {{theme.plain(std::move(about))}}});
  };
  offer('d', "Begin the daily run", begin_daily_run,
        "The same dungeon for everyone, all day (UTC).");
  offer('s', "Begin from a seed", ask_for_seed, "The same seed always gives the same dungeon.");
  offer('m', fmt::format("Mode of a new run: {}", name_of(state.mode)), switch_mode,
        "In permadeath, death ends the run. An explorer can return to a checkpoint, and is "
        "scored apart.");
  offer(
      'h', "High scores and history", [](State& now) { return show(scores_screen(now)); },
      "Every finished run, with its recording.");
  if (!state.shelf.saved.empty())
    offer('x', "Abandon a run", pick_run_to_abandon, "Delete the save of a run in progress.");
  return menu_screen(std::move(menu));
}

Line runs_line(const State& state) {
  const Theme& theme = state.theme;
  const std::vector<SavedRun>& saved = state.shelf.saved;
  if (saved.empty()) return {};
  if (state.typing) return {theme.plain("Continue: " + saved_label(saved.front()))};
  Line line{theme.strong(state.key_name(Action::Load)),
            theme.plain(" continues: " + saved_label(saved.front()))};
  if (saved.size() > 1)
    line.push_back(theme.quiet(fmt::format(" (Tab: {} more)", saved.size() - 1)));
  return line;
}

Reaction continue_latest(const State& state) {
  if (!state.shelf.saved.empty()) return ask_for(request::Resume{state.shelf.saved.front().file});
  return show(alert_screen(state, "Continue", {"There is no run in progress."}));
}

ScreenPtr scores_screen(const State& state) {
  Menu menu{.title = "High scores and history", .apart = true};
  const auto offer = [&](char key, const std::string& title, const std::vector<RunSummary>& runs) {
    menu.rows.push_back(
        {typed(key),
         {state.theme.plain(title), state.theme.quiet(fmt::format(" ({})", runs.size()))},
         [=](State& now) { return show(run_list(now, title, runs)); }});
  };
  offer('p', "Best in permadeath", high_scores(state.shelf.history, Mode::Permadeath));
  offer('e', "Best explorers", high_scores(state.shelf.history, Mode::Explorer));
  offer('h', "History, latest first", state.shelf.history);
  return menu_screen(std::move(menu));
}

}  // namespace emberdeep::ui
