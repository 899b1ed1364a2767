#include "base/algorithms.hpp"
#include "ui/screens/common/menu.hpp"
#include "ui/screens/play/actions.hpp"
#include "ui/screens/play/screens.hpp"

namespace emberdeep::ui {

// Lists every action but the eight moves, so that the mouse can reach them all.
ScreenPtr game_menu(const Context& context) {
  const KeyMap& keys = context.settings.keys;
  Menu menu{.title = "Menu"};
  menu.items.push_back({kEscape, {plain("Back to the game")}, going_back()});
  // These are buttons whenever they are of use.
  constexpr std::array kButtons{Action::Fight, Action::PickUp, Action::Menu};
  for (const Binding& binding : keys.bindings()) {
    const Action action = binding.action;
    if (direction_of(action) || contains(kButtons, action)) continue;
    if (action == Action::Load && context.lobby.choices.mode != Mode::Explorer) continue;
    if (action == Action::ThrowEmber && !context.known.view.hero.has_ember) continue;
    if (context.known.free_to_act() || contains(kAlwaysOpen, action))
      menu.items.push_back(action_item(keys, action));
  }
  return menu_screen(std::move(menu));
}

}  // namespace emberdeep::ui
