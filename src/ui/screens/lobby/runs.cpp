#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "ui/scene/icons.hpp"
#include "ui/screens/common/menu.hpp"
#include "ui/screens/common/pages.hpp"
#include "ui/screens/common/prompt.hpp"
#include "ui/screens/lobby/screens.hpp"

namespace emberdeep::ui {
namespace {

Prose run_details(const RunSummary& run) {
  Prose details{{plain(fmt::format("{}, {}.", hero_of(run), fate_of(run)))},
                {plain(fmt::format("Score {}, {}.", run.score, counted(run.turn, "turn")))},
                {plain(capitalised(setup_of(run)) + ".")},
                {quiet(fmt::format("Begun {} UTC. Rules edition {}.", run.started, run.edition))}};
  if (const auto why = why_unranked(run)) details.push_back({toned(*why, Tone::Notable)});
  return details;
}

void add_saved_run(Menu& menu, const SavedRun& saved, Handler handler) {
  menu.items.push_back({digit_key(count_of(menu.items)),
                        {plain(saved_label(saved))},
                        std::move(handler),
                        saved.run ? run_details(*saved.run)
                                  : Prose{{toned(saved.run.error().message, Tone::Warning)}}});
  menu.items.back().face.icon = emblem(saved.run ? "play" : "warning");
}

// The first row keeps the run, so that one stray Enter cannot delete it.
Response confirm_abandoning(const SavedRun& saved) {
  const Handler abandon = asking_for(request::Abandon{saved.file});
  return show(menu_screen({.title = "Abandon this run for good?",
                           .preface = {{plain(saved_label(saved))}},
                           .items = {{typed('n'), {plain("No, keep it")}, going_back()},
                                     {typed('y'), {plain("Yes, delete its save")}, abandon}},
                           .apart = true}));
}

Response pick_run_to_abandon(const Context& context) {
  Menu menu{.title = "Abandon which run?", .apart = true};
  for (const SavedRun& saved : context.lobby.runs.saved)
    add_saved_run(menu, saved,
                  [saved](const Context& /*now*/) { return confirm_abandoning(saved); });
  return show(menu_screen(std::move(menu)));
}

Response switch_mode(const Context& context) {
  RunChoices choices = context.lobby.choices;
  choices.mode = choices.mode == Mode::Explorer ? Mode::Permadeath : Mode::Explorer;
  return {.leave = Leave::This, .change = choices, .open_after = runs_screen};
}

ScreenPtr finished_runs(std::string title, const std::vector<RunSummary>& runs) {
  if (runs.empty()) return pages_screen({{title, {{plain("No such run has ended yet.")}}}});
  Menu menu{
      .title = std::move(title), .preface = {{quiet("Choose a run to watch it.")}}, .apart = true};
  for (const RunSummary& run : runs) {
    const std::string end = run.state == RunState::Won ? "won" : fmt::format("floor {}", run.depth);
    menu.items.push_back(
        {letter_key(count_of(menu.items)),
         {strong(fmt::format("{:>6}  ", run.score)),
          plain(fmt::format("{:<9}{}", end, hero_of(run))),
          plain(run.vow > 0 ? fmt::format(", vow {}", run.vow) : ""),
          quiet(why_unranked(run) ? " (not ranked)" : "")},
         [id = run.id](const Context& /*now*/) { return Response{.request = request::Watch{id}}; },
         run_details(run)});
    menu.items.back().face = {emblem(run.state == RunState::Won ? "score" : "skull"),
                              fmt::format("{}, {}", hero_of(run), end),
                              {strong(std::to_string(run.score))}};
  }
  return menu_screen(std::move(menu));
}

}  // namespace

Response ask_for_seed(const Context& /*context*/) {
  return show(prompt_screen("Seed: a number, or any words",
                            [](const Context& now, const std::string& text) {
                              return ask_for(now.lobby.choices.new_run(seed_from(text)));
                            }));
}

std::string saved_label(const SavedRun& saved) {
  if (!saved.run) return "A save that cannot be read";
  return fmt::format("{}, {}", hero_of(*saved.run), fate_of(*saved.run));
}

ScreenPtr runs_screen(const Context& context) {
  const RunChoices& choices = context.lobby.choices;
  const std::vector<SavedRun>& in_progress = context.lobby.runs.saved;
  Menu menu{.title = "Runs", .apart = true};
  for (const SavedRun& saved : in_progress)
    add_saved_run(menu, saved, asking_for(request::Resume{saved.file}));
  const auto add = [&](char key, std::string_view picture, std::string label, Handler handler,
                       std::string about) {
    menu.items.push_back(
        {typed(key), {plain(std::move(label))}, std::move(handler), {{plain(std::move(about))}}});
    menu.items.back().face.icon = emblem(picture);
  };
  add('d', "daily", "Begin the daily run", asking_for(choices.new_run({}, true)),
      "The same dungeon for everyone, all day (UTC), with any class and kit but no vow. Only your "
      "first try is ranked.");
  add('s', "seed", "Begin from a seed", ask_for_seed,
      "The same seed always gives the same dungeon.");
  add('m', "save", fmt::format("Mode of a new run: {}", name_of(choices.mode)), switch_mode,
      "In permadeath, death ends the run. An explorer can return to a checkpoint, and is "
      "scored apart.");
  add(
      'h', "score", "High scores and history",
      [](const Context& now) { return show(scores_screen(now.lobby.runs)); },
      "Every finished run, with its recording.");
  if (!in_progress.empty())
    add('x', "skull", "Abandon a run", pick_run_to_abandon,
        "Delete the save of a run in progress.");
  return menu_screen(std::move(menu));
}

ScreenPtr scores_screen(const RunList& runs) {
  Menu menu{.title = "High scores and history", .apart = true};
  const auto add = [&](char key, const std::string& title, const std::vector<RunSummary>& list) {
    menu.items.push_back(
        {typed(key),
         {plain(title), quiet(fmt::format(" ({})", list.size()))},
         [=](const Context& /*now*/) { return show(finished_runs(title, list)); }});
  };
  add('p', "Best in permadeath", ranked_first(runs.history, Mode::Permadeath));
  add('e', "Best explorers", ranked_first(runs.history, Mode::Explorer));
  add('h', "History, latest first", runs.history);
  return menu_screen(std::move(menu));
}

}  // namespace emberdeep::ui
