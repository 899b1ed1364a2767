#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "narration/story.hpp"
#include "ui/describe/build.hpp"
#include "ui/describe/describe.hpp"
#include "ui/scene/icons.hpp"
#include "ui/screens/common/menu.hpp"
#include "ui/screens/common/pages.hpp"
#include "ui/screens/lobby/screens.hpp"
#include "ui/screens/play/screens.hpp"

namespace emberdeep::ui {
namespace {

Span fate_of_hero(const Knowledge& known, const std::string& hero_name) {
  const View& view = known.view;
  const std::string& hero_class = known.catalogue.classes[view.hero.hero_class].name;
  const std::string who = (hero_name.empty() ? "The " : hero_name + " the ") + hero_class;
  if (view.state == RunState::Won) {
    const std::string deed = view.ending ? known.catalogue.endings[*view.ending].deed
                                         : "carried the Ember out of the deep";
    return toned(fmt::format("{} {}.", who, deed), Tone::Good);
  }
  return toned(fmt::format("{} was killed by {} on floor {}.", who,
                           view.killer ? view.killer->phrase : "something", view.depth),
               Tone::Bad);
}

Prose epitaph(const Context& context) {
  const Knowledge& known = context.known;
  const View& view = known.view;
  Prose text{{fate_of_hero(known, context.run.hero_name)}};
  // In reader mode, this was just read out as a message.
  if (view.ending && !context.wording.typing)
    text.push_back({toned(known.catalogue.endings[*view.ending].text, Tone::Notable)});
  if (const std::string build = build_in_brief(known); !build.empty())
    text.push_back({plain(build)});
  text.push_back(
      {plain(fmt::format("Deepest floor {}, {}, {}, {}.", view.deepest, counted(view.turn, "turn"),
                         counted(view.kills, "kill"), counted(view.hero.gems, "gem")))});
  text.push_back(
      {quiet(fmt::format("Seed {}, {} rules. {}", view.seed, known.catalogue.rules[view.rules].name,
                         context.run.why_unranked.value_or("")))});
  return text;
}

Prose score_breakdown(const View& view, const std::optional<Epilogue>& epilogue) {
  Prose text{{strong(fmt::format("Score {}", view.score))}};
  if (!epilogue) return text;
  for (const auto& [reason, points] : epilogue->score)
    text.push_back({plain(reason + ": "), toned(std::to_string(points), Tone::Notable)});
  return text;
}

std::vector<Page> story_pages(const Context& context, const Epilogue& epilogue) {
  const Knowledge& known = context.known;
  Prose route;
  for (const FloorVisited& floor : epilogue.floors)
    route.push_back({plain(floor_label(floor, known.catalogue) + ".")});
  return {{"Build", describe_build(known, context.wording.device.has_value())}, {"Route", route}};
}

// The first vow above this run's, or null.
const VowEntry* next_vow(const Knowledge& known) {
  const VowEntry* next = nullptr;
  for (const VowEntry& vow : known.catalogue.vows) {
    if (vow.level > known.view.vow && (next == nullptr || vow.level < next->level)) next = &vow;
  }
  return next;
}

void add_new_runs(Menu& menu, const Context& context) {
  const View& view = context.known.view;
  const auto add = [&](char key, std::string label, Face face, std::optional<std::uint64_t> seed,
                       int vow) {
    menu.items.push_back({typed(key),
                          {plain(std::move(label))},
                          asking_for(request::NewRun{view.hero.hero_class, view.rules, seed, false,
                                                     view.hero.kit, vow})});
    menu.items.back().face = std::move(face);
  };
  if (view.state == RunState::Dead && context.lobby.choices.mode == Mode::Explorer)
    menu.items.push_back(action_item(context.settings.keys, Action::Load));
  add('p', "Play again", {emblem("play")}, std::nullopt, view.vow);
  if (const VowEntry* vow = view.state == RunState::Won ? next_vow(context.known) : nullptr) {
    add('x', "Swear " + vow_label(*vow), {emblem("vow"), fmt::format("Swear vow {}", vow->level)},
        std::nullopt, vow->level);
    menu.items.back().about = {about(*vow)};
  }
  add('r', "Retry the same seed", {emblem("seed"), "Same seed"}, view.seed, view.vow);
}

}  // namespace

// None of its keys is a move, so the last presses of a fight cannot dismiss it.
ScreenPtr ending_screen(const Context& context) {
  const Knowledge& known = context.known;
  const bool won = known.view.state == RunState::Won;
  const std::optional<Epilogue> epilogue = known.queries.epilogue();
  Menu menu{.title = won ? "Victory" : "You have died",
            .preface = epitaph(context),
            .mood = won ? Mood::Triumph : Mood::Defeat,
            .insistent = true,
            .aside = score_breakdown(known.view, epilogue)};
  if (known.view.ending) menu.scene = known.catalogue.endings[*known.view.ending].id;
  const auto add = [&](char key, std::string label, Face face, Handler handler) {
    menu.items.push_back({.key = typed(key),
                          .label = {plain(std::move(label))},
                          .handler = std::move(handler),
                          .face = std::move(face)});
  };
  add_new_runs(menu, context);
  if (epilogue) {
    add('i', "The build and the route", {emblem("character"), "Your build"},
        [pages = story_pages(context, *epilogue)](const Context&) {
          return show(pages_screen(pages));
        });
    add('g', "The whole last floor", {emblem("map"), "Last floor"},
        [floor = epilogue->revealed](const Context& now) {
          return show(last_floor_screen(now, floor));
        });
  }
  add('v', "Watch the end", {emblem("repeat"), "Replay"}, asking_for(request::Watch{}));
  add('c', "High scores and history", {emblem("score"), "Scores"},
      [](const Context& now) { return show(scores_screen(now.lobby.runs)); });
  add('t', "Title: another hero or vow", {emblem("flame_open"), "Title"},
      [](const Context& /*now*/) {
        return Response{Leave::All, title_screen(), request::LeaveRun{}};
      });
  menu.items.push_back(action_item(context.settings.keys, Action::Messages));
  add('q', "Quit", {emblem("quit")}, asking_for(request::Quit{}));
  return menu_screen(std::move(menu));
}

}  // namespace emberdeep::ui
