// The screen that the game is played on. It turns actions and clicks on the map into commands.

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "pilot/caution.hpp"
#include "pilot/fight.hpp"
#include "ui/describe/names.hpp"
#include "ui/describe/odds.hpp"
#include "ui/describe/places.hpp"
#include "ui/screens/common/confirm.hpp"
#include "ui/screens/play/actions.hpp"
#include "ui/screens/play/buttons.hpp"
#include "ui/screens/play/hotbar.hpp"
#include "ui/screens/play/screens.hpp"
#include "ui/screens/play/slots.hpp"

namespace emberdeep::ui {
namespace {

Response act_on_cell(const Context& context, Point at) {
  const Knowledge& known = context.known;
  const View& view = known.view;
  if (at == view.hero.at) {
    return perform(context, item_underfoot(view) ? Action::PickUp
                                                 : stairs_action(known).value_or(Action::Wait));
  }
  if (const MonsterView* monster = view.monster_at(at)) {
    const std::optional<pilot::Attack> attack = pilot::attack_on(known, *monster);
    if (attack && attack->command) return attempt(known, *attack->command);
  }
  return head_for(known, at);
}

// A finger hides what it taps and easily lands a cell away, so a step that could kill is confirmed.
Response tap_on_cell(const Context& context, Point at) {
  Response response = act_on_cell(context, at);
  const auto* move = std::get_if<command::Move>(response.command());
  if (move == nullptr) return response;
  const Point to = context.known.view.hero.at + offset(move->direction);
  if (context.known.view.monster_at(to) != nullptr || !pilot::could_kill(context.known, *move))
    return response;
  return confirm("You could die this turn. Step there?", carrying_out(*move), {.cursor = to});
}

Cost cost_at(const Knowledge& known, Point at) {
  if (const MonsterView* monster = known.view.monster_at(at)) {
    const std::optional<pilot::Attack> attack = pilot::attack_on(known, *monster);
    return attack && attack->command ? cost_of(known, *attack->command) : Cost{};
  }
  return cost_of(known, command::Interact{at});
}

Tooltip tooltip_for(const Knowledge& known, Point at) {
  std::string text = at == known.view.hero.at ? "you" : cell_name(known, at);
  if (const MonsterView* monster = known.view.monster_at(at)) {
    const std::optional<pilot::Attack> attack = pilot::attack_on(known, *monster);
    text += attack ? fmt::format(": you {} {}", attack_verb(*attack), percentage(attack->odds.hit))
                   : ": you have no attack";
    text += ", it hits " + percentage(monster->threat.hit);
  }
  if (const RouteEntry* route = route_at(known, at)) text += ": " + route->name;
  return {at, capitalised(text)};
}

class PlayScreen : public Screen {
 public:
  void describe(const Context& context, ScreenModel& model) const override {
    const Knowledge& known = context.known;
    PlayPanel panel;
    if (pointer_) panel.tooltip = tooltip_for(known, *pointer_);
    if (context.auto_play.active()) {
      model.buttons = {{id_of(Action::Menu), "Any key", "stops"}};
    } else {
      model.buttons = play_buttons(known, context.settings.keys);
    }
    if (context.wording.device) {
      panel.hotbar = hotbar_of(context, model.buttons);
      model.hud->dashboard->preview =
          pointer_ ? cost_at(known, *pointer_) : cost_of_button(context, highlighted_);
    }
    model.panel = std::move(panel);
  }

  Overlay overlay(const Context& context) const override {
    if (!pointer_) return {};
    return {.path = pilot::safe_route(context.known, *pointer_)};
  }

  Controls controls(const Context& context) const override {
    Controls controls;
    for (const Binding& binding : context.settings.keys.bindings())
      controls.push_back({id_of(binding.action), {binding.action}});
    for (const Direction way : kAll<Direction>) {
      controls.push_back({id_of(ActionVerb::Run, way), {Shifted{way}}});
      controls.push_back({id_of(ActionVerb::InteractWith, way)});
    }
    for (int index = 0; index < count_of(context.known.view.monsters); ++index)
      controls.push_back({{ActionVerb::HeaveAt, index}});
    if (!context.wording.device) return controls;
    controls.push_back({{ActionVerb::Slots}});
    for (int slot = 0; slot < kQuickSlots; ++slot)
      controls.push_back({{ActionVerb::UseSlot, slot}, {slot_key(slot)}});
    for (const Flame flame : kAll<Flame>)
      controls.push_back({{ActionVerb::SetFlame, static_cast<int>(flame)}});
    return controls;
  }

  Response activate(const Context& context, ActionId id) override {
    if (id.verb == ActionVerb::Run)
      return set_off(pilot::goal::Run{static_cast<Direction>(id.index)});
    const Knowledge& known = context.known;
    if (id.verb == ActionVerb::UseSlot) return use_slot(context, id.index);
    if (id.verb == ActionVerb::Slots) return list_slots(context);
    if (id.verb == ActionVerb::SetFlame)
      return attempt(known, command::SetFlame{static_cast<Flame>(id.index)});
    if (id.verb == ActionVerb::HeaveAt)
      return attempt(known, command::Heave{known.view.monsters[id.index].at});
    if (id.verb == ActionVerb::InteractWith) {
      const Point beside = known.view.hero.at + offset(static_cast<Direction>(id.index));
      return attempt(known, command::Interact{beside});
    }
    return perform(context, static_cast<Action>(id.index));
  }

  void highlight(ActionId id) override {
    pointer_.reset();
    highlighted_ = id;
  }

  Response drag(const Context& context, Drag dragged) override {
    if (dragged.id.verb != ActionVerb::UseSlot) return {};
    return move_slot(context, dragged.id.index, dragged.to);
  }

  Response point(const Context& context, PointAt at) override {
    highlight({});
    if (!at.cell) return {};
    if (at.intent == PointAt::Intent::Act)
      return (context.wording.device == Device::Touch ? tap_on_cell : act_on_cell)(context,
                                                                                   *at.cell);
    if (at.intent == PointAt::Intent::Examine) return show(examine_screen(context.known, at.cell));
    if (context.known.view.map.is(*at.cell, Layer::Known)) pointer_ = at.cell;
    return {};
  }

  bool steers() const override { return true; }

 private:
  std::optional<Point> pointer_;
  ActionId highlighted_;
};

}  // namespace

ScreenPtr play_screen() {
  return std::make_unique<PlayScreen>();
}

}  // namespace emberdeep::ui
