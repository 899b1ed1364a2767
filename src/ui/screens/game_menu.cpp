#include "ui/screens/menu.hpp"

namespace emberdeep::ui {

// Lists every action but the eight moves, so that the mouse can reach them all.
ScreenPtr game_menu(const State& state) {
  Menu menu{.title = "Menu"};
  menu.rows.push_back(
      {kEscape, {state.theme.plain("Back to the game")}, [](State& /*now*/) { return go_back(); }});
  // These are on the bottom row whenever they are of use.
  constexpr std::array kHinted{Action::Fight, Action::PickUp, Action::Menu};
  for (const Binding& binding : state.keys.bindings()) {
    const Action action = binding.action;
    if (direction_of(action) || std::ranges::count(kHinted, action) > 0) continue;
    if (action == Action::Load && state.mode != Mode::Explorer) continue;
    if (state.free_to_act() || is_always_open(action))
      menu.rows.push_back(action_row(state, action));
  }
  return menu_screen(std::move(menu));
}

}  // namespace emberdeep::ui
