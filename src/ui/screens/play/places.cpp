#include "ui/screens/play/places.hpp"

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "pilot/goals.hpp"
#include "ui/describe/describe.hpp"
#include "ui/describe/names.hpp"
#include "ui/describe/places.hpp"
#include "ui/describe/remarks.hpp"
#include "ui/scene/icons.hpp"
#include "ui/screens/common/menu.hpp"
#include "ui/screens/play/actions.hpp"

namespace emberdeep::ui {
namespace {

Face route_face(const Knowledge& known, const WayDown& way) {
  const RouteEntry& route = known.catalogue.routes[way.route];
  return {.icon = route_icon(route),
          .name = capitalised(route.name),
          .note = {quiet("By the stairs " + position(known.view, way.at))},
          .hue = &way == known.view.ways.data() ? Hue::Teal : Hue::Orange,
          .works_with = {strong("Prize: "), toned(route.prize, Tone::Good)},
          .text = {{plain(joined(std::span(route.about).first(route.about.size() - 1), " "))}}};
}

Response pick_way_down(const Knowledge& known) {
  Menu menu{.title = "Which way down?",
            .preface = {{quiet("You walk there and go down. Taking one closes the other.")}},
            .cards = true,
            .form = Form::Choice};
  for (const WayDown& way : known.view.ways) {
    const RouteEntry& route = known.catalogue.routes[way.route];
    menu.items.push_back({letter_key(count_of(menu.items)),
                          {toned(capitalised(route.name), Tone::Notable),
                           quiet(", " + position(known.view, way.at))},
                          [at = way.at](const Context& /*now*/) {
                            return set_off(pilot::goal::Stairs{true, at, true});
                          },
                          {about(route)}});
    menu.items.back().face = route_face(known, way);
  }
  return show(menu_screen(std::move(menu)));
}

// Elsewhere, any monster in view cuts a walk to one step. A vault is full of sleepers, so here that
// happens only if the journey itself refuses to start.
Response go_within_vault(const Context& context, Point cell) {
  const Knowledge& known = context.known;
  const View& view = known.view;
  if (cell == view.hero.at) return decline("You are there already.");
  if (distance(cell, view.hero.at) == 1) return head_for(known, cell);
  const pilot::goal::Journey journey{view.depth, cell};
  const pilot::Advice step = pilot::pursue(journey, known);
  if (const auto* halt = std::get_if<pilot::Halt>(&step))
    return {.leave = Leave::ToBottom,
            .change = change::Say{explain_halt(known, context.wording, *halt)}};
  if (std::holds_alternative<Command>(pilot::Errand(journey).next(known))) return set_off(journey);

  const auto& command = std::get<Command>(step);
  if (const auto* move = std::get_if<command::Move>(&command)) {
    const Point next = view.hero.at + offset(move->direction);
    if (view.monster_at(next) != nullptr)
      return decline(fmt::format("{} is in the way, {}.", capitalised(cell_name(known, next)),
                                 position(view, next)));
  }
  return attempt(known, command);
}

const VaultView* nearest_vault(const View& view) {
  const auto found = std::ranges::min_element(view.vaults, {}, [&](const VaultView& vault) {
    return std::pair(vault.state == VaultState::Spent,
                     distance_squared(vault.area.centre(), view.hero.at));
  });
  return found == view.vaults.end() || found->state == VaultState::Spent ? nullptr : &*found;
}

}  // namespace

Response take_stairs(const Knowledge& known, Action way) {
  const View& view = known.view;
  const bool down = way == Action::Descend;
  if (stairs_action(known) != way) {
    const bool has_choice = down && view.ways.size() > 1 && !view.hero.has_ember;
    return has_choice ? pick_way_down(known) : set_off(pilot::goal::Stairs{down});
  }
  const Command leave = down ? Command(command::Descend{}) : Command(command::Ascend{});
  if (refuses(known, leave, Refusal::NoLantern) && pilot::fetch_lantern(known))
    return set_off(pilot::goal::Stairs{down, view.hero.at});
  return attempt(known, leave);
}

Response consult_vault(const Knowledge& known) {
  const View& view = known.view;
  const VaultView* vault = nearest_vault(view);
  if (vault == nullptr) return decline("You have entered no vault here that has a prize to give.");
  const VaultEntry& entry = known.catalogue.vaults[vault->kind];
  Menu menu{
      .title = capitalised(entry.name),
      .preface = {vault->state == VaultState::Sealed ? about(entry)
                                                     : Line{plain("It is open. Take one prize.")},
                  {quiet("Choose a place to go there.")}}};
  const auto add = [&](const std::string& text, Point cell) {
    menu.items.push_back({letter_key(count_of(menu.items)),
                          {plain(text), quiet(": " + position(view, cell))},
                          [cell](const Context& now) { return go_within_vault(now, cell); }});
  };
  for (const NextStep& wanted : next_steps(known.catalogue, *vault)) {
    for (const Point cell : wanted.cells) add(wanted.text, cell);
    if (!wanted.cells.empty()) continue;
    menu.items.push_back(
        {letter_key(count_of(menu.items)), {plain(wanted.text)}, [](const Context& /*now*/) {
           return decline("There is nowhere to go for that.");
         }});
  }
  for (const FixtureView& fixture : view.fixtures) {
    if (fixture.prize && vault->area.contains(fixture.at))
      add("Prize, " + cell_name(known, fixture.at), fixture.at);
  }
  if (menu.items.empty()) return decline("The vault has nothing more to give.");
  return show(menu_screen(std::move(menu)));
}

}  // namespace emberdeep::ui
