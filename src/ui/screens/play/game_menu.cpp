#include "base/algorithms.hpp"
#include "ui/scene/icons.hpp"
#include "ui/screens/common/menu.hpp"
#include "ui/screens/play/actions.hpp"
#include "ui/screens/play/screens.hpp"
#include "ui/screens/play/slots.hpp"

namespace emberdeep::ui {

namespace {

// A window drops the rows that it has buttons for, and puts the actions on the dungeon last.
void arrange_for_window(Menu& menu, const Context& context) {
  using enum Action;
  const auto is_one_of = [](const MenuItem& item, auto&& wanted) {
    return item.id.verb == ActionVerb::Perform && wanted(static_cast<Action>(item.id.index));
  };
  // With a keyboard, each row's key must go on working here.
  if (context.wording.device != Device::Keyboard) {
    std::erase_if(menu.items, [&](const MenuItem& item) {
      return is_one_of(item, [](Action action) {
        return contains(std::array{Wait, Explore, Pack, Heal}, action) ||
               (turns_flame(action) && action != PickFlame);
      });
    });
  }
  if (context.known.free_to_act())
    menu.items.push_back({.label = {plain("Quick slots")},
                          .handler = list_slots,
                          .face = {emblem("more"), "Quick slots"}});
  std::vector<MenuItem> deeds;
  for (MenuItem& item : std::exchange(menu.items, {})) {
    const bool takes_no_turn = item.key == kEscape || is_one_of(item, [](Action action) {
                                 return action == Codex || action >= Overview;
                               });
    (takes_no_turn ? menu.items : deeds).push_back(std::move(item));
  }
  if (!deeds.empty()) deeds.front().face.section = "Actions";
  append(menu.items, deeds);
}

}  // namespace

// Lists every action but the eight moves, so that the mouse can reach them all.
ScreenPtr game_menu(const Context& context) {
  const KeyMap& keys = context.settings.keys;
  Menu menu{.title = "Menu", .form = Form::Commands};
  menu.items.push_back({kEscape, {plain("Back to the game")}, going_back()});
  menu.items.back().face = {emblem("play"), "Resume"};
  // These are buttons whenever they are of use.
  constexpr std::array kButtons{Action::Fight, Action::PickUp, Action::Menu};
  for (const Binding& binding : keys.bindings()) {
    const Action action = binding.action;
    if (direction_of(action) || contains(kButtons, action)) continue;
    if (action == Action::Load && context.lobby.choices.mode != Mode::Explorer) continue;
    if (action == Action::ThrowEmber && !context.known.view.hero.has_ember) continue;
    if (!context.known.free_to_act() && !contains(kAlwaysOpen, action)) continue;
    menu.items.push_back(action_item(keys, action));
    menu.items.back().face.name = button_label(keys, action);
  }
  if (context.wording.device) arrange_for_window(menu, context);
  return menu_screen(std::move(menu));
}

}  // namespace emberdeep::ui
