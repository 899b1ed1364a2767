#include "base/algorithms.hpp"
#include "ui/scene/icons.hpp"
#include "ui/screens/common/menu.hpp"
#include "ui/screens/play/actions.hpp"
#include "ui/screens/play/screens.hpp"
#include "ui/screens/play/slots.hpp"

namespace emberdeep::ui {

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
  if (context.wording.device) {
    // The hotbar has most of the rest.
    std::ranges::stable_partition(menu.items, [](const MenuItem& item) {
      return item.id.verb != ActionVerb::Perform ||
             item.id.index >= static_cast<int>(Action::Codex);
    });
    if (context.known.free_to_act()) {
      menu.items.push_back({.label = {plain("Quick slots")},
                            .handler = list_slots,
                            .face = {emblem("more"), "Quick slots"}});
    }
  }
  return menu_screen(std::move(menu));
}

}  // namespace emberdeep::ui
