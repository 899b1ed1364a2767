#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "pilot/caution.hpp"
#include "pilot/fight.hpp"
#include "pilot/goals.hpp"
#include "ui/describe/demeanour.hpp"
#include "ui/describe/ember.hpp"
#include "ui/describe/names.hpp"
#include "ui/describe/odds.hpp"
#include "ui/describe/places.hpp"
#include "ui/describe/refusals.hpp"
#include "ui/screens/common/confirm.hpp"
#include "ui/screens/play/actions.hpp"
#include "ui/screens/play/hotbar.hpp"
#include "ui/screens/play/interacting.hpp"
#include "ui/screens/play/screens.hpp"
#include "ui/screens/play/slots.hpp"

namespace emberdeep::ui {
namespace {

bool item_underfoot(const View& view) {
  return view.hero.lantern_at == view.hero.at ||
         find_by(view.items, &ItemView::at, view.hero.at) != nullptr;
}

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

// A finger hides what it taps, and easily lands a cell away.
Response tap_on_cell(const Context& context, Point at) {
  Response response = act_on_cell(context, at);
  const auto* play = response.request ? std::get_if<request::Play>(&*response.request) : nullptr;
  const auto* move = play != nullptr ? std::get_if<command::Move>(&play->command) : nullptr;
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

void add_hand_buttons(std::vector<Button>& buttons, const Knowledge& known, const KeyMap& keys) {
  const std::vector<Point> cells = usable_cells(known);
  if (!cells.empty() && known.allows(command::Interact{cells.front()})) {
    buttons.push_back(
        button(keys, Action::Interact, cells.size() == 1 ? deed_at(known, cells.front()) : "use"));
  }
  const HeroView& hero = known.view.hero;
  if (cells.empty() && !hero.has_ember && known.view.monsters.empty() &&
      shrine_in(known.view) != nullptr)
    buttons.push_back(button(keys, Action::Interact, "to shrine"));
  if (vault_at_hand(known.view) != nullptr) buttons.push_back(button(keys, Action::Vault, "vault"));
}

void add_breath_buttons(std::vector<Button>& buttons, const Knowledge& known, const KeyMap& keys) {
  bool can_heave = false;
  bool should_heave = false;
  bool is_pressed = false;
  for (const MonsterView& monster : known.view.monsters) {
    const bool allowed = known.allows(command::Heave{monster.at});
    can_heave = can_heave || allowed;
    should_heave = should_heave || (allowed && invites_heave(monster));
    is_pressed = is_pressed || (monster.mind == Mind::Hunting &&
                                distance(monster.at, known.view.hero.at) <= monster.reach);
  }
  if (can_heave) buttons.push_back(button(keys, Action::Heave, should_heave ? "HEAVE" : "heave"));
  if (is_pressed && known.allows(command::Guard{}))
    buttons.push_back(button(keys, Action::Guard, "guard"));
}

std::vector<Button> play_buttons(const Knowledge& known, const KeyMap& keys) {
  const View& view = known.view;
  const HeroView& hero = view.hero;
  const bool fighting = !view.monsters.empty();
  const bool hunted = pilot::is_hunted(known);
  const std::optional<Action> stairs = stairs_action(known);
  std::vector<Button> buttons;
  const auto offer = [&](bool apt, Action action, const char* label,
                         const std::optional<Command>& command = {}) {
    if (!apt) return;
    buttons.push_back(button(keys, action, label));
    if (command) buttons.back().refusal = refusal_of(known, *command);
  };
  if (find_by(view.windups, &WindupCell::at, hero.at) != nullptr)
    buttons.push_back({{}, "Arrows", "step off the marks"});
  offer(can_only_wait(known), Action::Wait, "wait: you can do nothing else");
  offer(true, Action::Messages, "more messages");
  buttons.back().when = Button::When::NewsOverflows;
  offer(item_underfoot(view), Action::PickUp, "pick up", command::PickUp{});
  offer(stairs == Action::Descend, Action::Descend, "descend", command::Descend{});
  offer(view.map.terrain(hero.at) == Terrain::Exit, Action::Ascend, "leave", command::Ascend{});
  add_hand_buttons(buttons, known, keys);
  offer(!stairs && hero.has_ember, Action::Ascend, "to the way out");
  offer(hero.has_ember && !hero.lantern_at, Action::ThrowEmber, "throw Ember");
  offer(hero.lantern != Lantern::Open && !hero.lantern_at, Action::Lantern, "light lantern",
        command::TendLantern{});
  offer(fighting, Action::Fight, "fight");
  add_breath_buttons(buttons, known, keys);
  offer(hunted && !can_only_wait(known), Action::Wait, hero.fatigue > 0 ? "recover" : "wait");
  offer(fighting && view.equipped(Category::Bow) != nullptr, Action::Fire, "fire");
  offer(fighting && !hero.abilities.empty(), Action::Ability, "ability");
  offer(!hunted, Action::Explore, "explore");
  offer(!hunted && !hero.has_ember, Action::Roam, "roam");
  offer(!fighting && (hero.hp < hero.max_hp || hero.fatigue > 0), Action::Rest, "rest");
  const std::optional<Point> way_on = pilot::find_way_on(known, true);
  offer(!hunted && !hero.has_ember && way_on && way_on != hero.at, Action::Descend,
        view.map.find(Terrain::StairsDown) ? "to stairs" : "to the Ember");
  offer(hero.has_ember && usable_cells(known).empty() && !ending_sites(known).empty(),
        Action::Interact, "other ends");
  offer(true, Action::Pack, "pack");
  offer(true, Action::Examine, "examine");
  offer(true, Action::Help, "help");
  offer(!hero.lantern_at && !hero.has_ember, Action::PickFlame, "flame");
  offer(view.map.terrain(hero.at) == Terrain::StairsUp, Action::Ascend, "climb", command::Ascend{});
  offer(true, Action::Menu, "menu");
  return buttons;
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
