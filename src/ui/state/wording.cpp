#include "ui/state/wording.hpp"

#include "base/algorithms.hpp"
#include "base/text.hpp"

namespace emberdeep::ui {
namespace {

std::string by_way_of_menu(const KeyMap& keys, Action action, const std::string& menu) {
  return menu + " \u203a " + button_label(keys, action);
}

std::string screen_button_name(const KeyMap& keys, Action action) {
  using enum Action;
  if (turns_flame(action)) return "the flame dial";
  if (action == Ability) return "your ability, beside Heal,";
  if (action == Descend) return "the stairs prompt";
  if (action == Ascend) return "the prompt for the way out";
  const bool on_screen = contains(
      std::array{Wait, Explore, Fight, Pack, Menu, Heal, Guard, Heave, PickUp, Rest, ThrowEmber},
      action);
  return on_screen ? button_label(keys, action) : by_way_of_menu(keys, action, "Menu");
}

std::string pad_button_name(const KeyMap& keys, Action action) {
  using enum Action;
  if (const std::optional<PadButton> button = pad_button_for(action)) return pad_character(*button);
  if (action == PickUp || action == Descend || action == Ascend)
    return pad_character(PadButton::South);
  if (action == Ability) return pad_character(PadButton::RightTrigger);
  const std::string stick = pad_character(PadButton::RightStick);
  if (action == FlameDown) return stick + " down";
  if (action == FlameUp) return stick + " up";
  if (turns_flame(action)) action = PickFlame;
  if (action == Examine) return stick + " left";
  if (action == Overview) return stick + " right";
  return by_way_of_menu(keys, action, pad_character(PadButton::Start));
}

}  // namespace

std::string button_label(const KeyMap& keys, Action action) {
  switch (action) {
    case Action::Overview:
      return "Map";
    case Action::Interact:
      return "Use";
    case Action::Load:
      return "Checkpoint";
    case Action::ThrowEmber:
      return "Throw Ember";
    default:
      return capitalised(spaced(keys[action].id));
  }
}

std::string Wording::key_name(Action action) const {
  if (typing) return spaced(keys[action].id);
  if (device == Device::Gamepad) return pad_button_name(keys, action);
  if (device == Device::Mouse || device == Device::Touch) return screen_button_name(keys, action);
  return keys.label(action);
}

std::string Wording::press_verb() const {
  if (typing) return "Type";
  if (device == Device::Mouse) return "Click";
  return device == Device::Touch ? "Tap" : "Press";
}

std::string Wording::how_to_move() const {
  if (device == Device::Mouse || device == Device::Touch)
    return press_verb() + " the floor to walk there, and an enemy to attack.";
  const std::string means = device == Device::Gamepad ? pad_character(PadButton::LeftStick) +
                                                            " or " + pad_character(PadButton::Dpad)
                                                      : "the arrow keys";
  return "Move with " + means + ", and walk into an enemy to attack.";
}

}  // namespace emberdeep::ui
