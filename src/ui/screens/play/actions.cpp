#include "ui/screens/play/actions.hpp"

#include "base/algorithms.hpp"
#include "ui/coaching/coaching.hpp"
#include "ui/describe/warnings.hpp"
#include "ui/scene/icons.hpp"
#include "ui/screens/common/confirm.hpp"
#include "ui/screens/common/pages.hpp"
#include "ui/screens/play/ember.hpp"
#include "ui/screens/play/fighting.hpp"
#include "ui/screens/play/flames.hpp"
#include "ui/screens/play/healing.hpp"
#include "ui/screens/play/interacting.hpp"
#include "ui/screens/play/pack.hpp"
#include "ui/screens/play/places.hpp"
#include "ui/screens/play/screens.hpp"
#include "ui/screens/reference/reference.hpp"
#include "ui/screens/settings/screens.hpp"

namespace emberdeep::ui {
namespace {

Response walk(const Knowledge& known, Direction direction) {
  const command::Move move{direction};
  const Point to = known.view.hero.at + offset(direction);
  if (refuses(known, move, Refusal::Blocked) && is_usable(known, to)) return bump_into(known, to);
  return attempt(known, move);
}

Response quit(const Context& context) {
  if (context.tutor != nullptr) return leave_tutorial();
  if (!context.run.unsaved) return ask_for(request::Quit{});
  return confirm("This run is not saved. Quit, and lose your progress?",
                 asking_for(request::Quit{}));
}

// The screen that an action opens, for those actions that do nothing else.
ScreenPtr screen_for(const Context& context, Action action) {
  const Knowledge& known = context.known;
  switch (action) {
    case Action::Examine:
      return examine_screen(known);
    case Action::Overview:
      return overview_screen(known);
    case Action::Messages:
      return messages_screen(context.log);
    case Action::Character:
      return pages_screen(
          {character_page(known, context.run.hero_name, context.wording.device.has_value())});
    case Action::Discoveries:
      return pages_screen({discoveries_page(known)});
    case Action::Codex:
      return codex_screen(context);
    case Action::Help:
      return pages_screen(help_pages(context));
    case Action::Menu:
      return game_menu(context);
    default:
      return nullptr;
  }
}

}  // namespace

Response attempt(const Knowledge& known, const Command& command) {
  std::optional<std::string> warning = warning_for(known, command);
  if (!warning) return carry_out(command);
  Overlay overlay;
  if (const auto* move = std::get_if<command::Move>(&command))
    overlay.cursor = known.view.hero.at + offset(move->direction);
  return confirm_command(std::move(*warning), command, std::move(overlay));
}

Cost cost_of(const Knowledge& known, const Command& command) {
  return known.allows(command) ? cost_in(known.queries.forecast(command)) : Cost{};
}

Cost cost_in(const Forecast& forecast) {
  // The drop that any turn burns is not worth showing.
  return {forecast.fatigue.most, forecast.oil.most == 1 ? 0 : forecast.oil.most};
}

Icon action_icon(const KeyMap& keys, Action action) {
  switch (action) {
    case Action::Lantern:
      return emblem("flame_shuttered");
    case Action::FlameDown:
      return emblem("flame_low");
    case Action::FlameUp:
    case Action::PickFlame:
      return emblem("flame_open");
    case Action::Flare:
      return emblem("flame_high");
    case Action::CloseDoor:
      return emblem("door");
    case Action::ThrowEmber:
      return emblem("throw");
    case Action::Overview:
      return emblem("map");
    case Action::Load:
      return emblem("repeat");
    default:
      return emblem(direction_of(action) ? "route" : keys[action].id);
  }
}

Handler attempting(Command command) {
  return [command](const Context& now) { return attempt(now.known, command); };
}

Response head_for(const Knowledge& known, Point to) {
  const View& view = known.view;
  const Point from = view.hero.at;
  if (to == from) return {.leave = Leave::ToBottom};
  if (distance(from, to) == 1) return walk(known, direction_to(from, to));
  // A journey ends beside what cannot be stood on.
  if (is_usable(known, to) && !view.map.is(to, Layer::Walkable))
    return set_off(pilot::goal::Journey{view.depth, to});
  const std::vector<Point> route = pilot::safe_route(known, to);
  if (view.monsters.empty() || route.empty()) return set_off(pilot::goal::Travel{to});
  return walk(known, direction_to(from, route.front()));
}

Response perform(const Context& context, Action action) {
  const Knowledge& known = context.known;
  if (const std::optional<Direction> way = direction_of(action)) return walk(known, *way);
  switch (action) {
    case Action::Wait:
      return attempt(known, command::Wait{});
    case Action::Rest:
      return set_off(pilot::goal::Rest{});
    case Action::Explore:
      return set_off(context.settings.explore);
    case Action::Roam:
      return roam(context);
    case Action::Fight:
      return fight(known, context.wording);
    case Action::Descend:
    case Action::Ascend:
      return take_stairs(known, action);
    case Action::PickUp:
      return attempt(known, command::PickUp{});
    case Action::Pack:
      return open_pack(known, context.wording.device.has_value());
    case Action::Throw:
      return pick_missile(known);
    case Action::Fire:
      return aim_weapon(known);
    case Action::Ability:
      return pick_ability(known);
    case Action::Lantern:
      return attempt(known, command::TendLantern{});
    case Action::CloseDoor:
      return pick_door(known, context.settings.keys);
    case Action::Guard:
      return attempt(known, command::Guard{});
    case Action::Heave:
      return heave(known);
    case Action::Repeat:
      return repeat_shot(known, context.run.last_shot);
    case Action::Interact:
      return interact(known);
    case Action::FlameDown:
      return turn_flame(known, -1);
    case Action::FlameUp:
      return turn_flame(known, 1);
    case Action::Flare:
      return flare(known);
    case Action::PickFlame:
      return pick_flame(known);
    case Action::SetDown:
      return attempt(known, command::SetDown{});
    case Action::ThrowEmber:
      return throw_ember(known);
    case Action::Heal:
      return heal(known);
    case Action::Vault:
      return consult_vault(known);
    case Action::Find:
      return open_search(known, context.auto_play);
    case Action::Settings:
      return {Leave::ToBottom, settings_screen(context)};
    case Action::Save:
      if (context.tutor != nullptr) return decline("The tutorial is not saved.");
      return ask_for(request::SaveNow{});
    case Action::Load:
      if (context.tutor != nullptr) return decline("The tutorial has no checkpoint.");
      return ask_for(request::ReturnToCheckpoint{});
    case Action::Quit:
      return quit(context);
    default:
      return show(screen_for(context, action));
  }
}

}  // namespace emberdeep::ui
