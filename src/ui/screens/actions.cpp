#include "base/algorithms.hpp"
#include "pilot/routes.hpp"
#include "ui/coaching/coaching.hpp"
#include "ui/describe.hpp"
#include "ui/remarks.hpp"
#include "ui/screens/screens.hpp"
#include "ui/settings/screens.hpp"
#include "ui/warnings.hpp"

namespace emberdeep::ui {
namespace {

Reaction fight(State& state) {
  const pilot::Advice advice = pilot::auto_fight(state.view, state.catalogue);
  if (const auto* command = std::get_if<Command>(&advice)) return carry_out(*command);
  const auto halt = std::get<pilot::Halt>(advice);
  if (halt.reason == pilot::Reason::NoWay)
    return decline(state, "You know no safe way to reach it.");
  state.log.mark_read();
  explain_halt(state, halt);
  return {.leave = Leave::ToBottom};
}

Reaction take_stairs(State& state, Action way) {
  const bool down = way == Action::Descend;
  if (stairs_action(state.view) != way) return set_off(state, pilot::goal::Stairs{down});
  return down ? carry_out(command::Descend{}) : carry_out(command::Ascend{});
}

Reaction quit(State& state) {
  if (state.tutor) return leave_tutorial(state);
  if (!state.unsaved) return ask_for(request::Quit{});
  return confirm("This run is not saved. Quit, and lose your progress?",
                 [](State& /*now*/) { return ask_for(request::Quit{}); });
}

}  // namespace

Reaction walk(State& state, Direction direction) {
  const command::Move move{direction};
  std::optional<std::string> warning = step_warning(state.view, state.catalogue, direction);
  if (!warning) return carry_out(move);
  state.wary = true;  // y and n are moves too.
  return confirm(std::move(*warning), move, {.cursor = state.view.hero.at + offset(direction)});
}

Reaction head_for(State& state, Point to) {
  const Point from = state.view.hero.at;
  if (to == from) return {.leave = Leave::ToBottom};
  if (distance(from, to) == 1) return walk(state, direction_to(from, to));
  const std::vector<Point> route = pilot::safe_route(state.view, state.catalogue, to);
  if (state.view.monsters.empty() || route.empty()) return set_off(state, pilot::goal::Travel{to});
  return walk(state, direction_to(from, route.front()));
}

bool is_always_open(Action action) {
  using enum Action;
  return contains(std::array{Overview, Messages, Character, Discoveries, Help, Settings, Menu, Save,
                             Load, Quit},
                  action);
}

Reaction perform(State& state, Action action) {
  if (const std::optional<Direction> way = direction_of(action)) return walk(state, *way);
  switch (action) {
    case Action::Wait:
      return carry_out(command::Wait{});
    case Action::Rest:
      return set_off(state, pilot::goal::Rest{});
    case Action::Explore:
      return set_off(state, pilot::goal::Explore{});
    case Action::Fight:
      return fight(state);
    case Action::Descend:
    case Action::Ascend:
      return take_stairs(state, action);
    case Action::PickUp:
      return carry_out(command::PickUp{});
    case Action::Pack:
      return open_pack(state);
    case Action::Throw:
      return pick_missile(state);
    case Action::Fire:
      return aim_weapon(state);
    case Action::Ability:
      return pick_ability(state);
    case Action::Lantern:
      return carry_out(command::TendLantern{});
    case Action::CloseDoor:
      return pick_door(state);
    case Action::Examine:
      return show(examine_screen(state));
    case Action::Find:
      return open_search(state);
    case Action::Overview:
      return show(overview_screen(state));
    case Action::Messages:
      return show(messages_screen(state));
    case Action::Character:
      return show(character_screen(state));
    case Action::Discoveries:
      return show(discoveries_screen(state));
    case Action::Help:
      return show(help_screen(state));
    case Action::Settings:
      return {Leave::ToBottom, settings_screen(state)};
    case Action::Menu:
      return show(game_menu(state));
    case Action::Save:
      if (state.tutor) return decline(state, "The tutorial is not saved.");
      return ask_for(request::Save{});
    case Action::Load:
      if (state.tutor) return decline(state, "The tutorial has no checkpoint.");
      return ask_for(request::ReturnToCheckpoint{});
    case Action::Quit:
      return quit(state);
    default:
      return {};
  }
}

}  // namespace emberdeep::ui
