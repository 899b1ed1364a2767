#include "window/input/pad_map.hpp"

#include "base/algorithms.hpp"

namespace emberdeep::window {
namespace {

using ui::Action;
using ui::ActionId;
using ui::ActionVerb;
using ui::PadButton;

std::optional<ActionId> in_play(const ui::Hotbar& hotbar, PadButton button) {
  if (const std::optional<Action> action = ui::action_of(button)) return ui::id_of(*action);
  if (button != PadButton::South) return std::nullopt;
  const auto suits_south = [](const ui::HotButton& prompt) {
    return !prompt.undoes && !ui::pad_button_for(static_cast<Action>(prompt.id.index));
  };
  const ui::HotButton* prompt = find_by(hotbar.prompts, suits_south, true);
  return prompt != nullptr ? std::optional(prompt->id) : std::nullopt;
}

// The button stands for the first of these that the screen offers.
std::vector<ActionId> meanings_of(PadButton button) {
  switch (button) {
    case PadButton::South:
      return {ui::kAccept};
    case PadButton::East:
      return {ui::kBack};
    case PadButton::West:
      return {{ActionVerb::More}, {ActionVerb::Use}, {ActionVerb::Equip}, {ActionVerb::Unequip}};
    case PadButton::North:
      return {{ActionVerb::Throw}, ui::id_of(Action::Pack)};
    case PadButton::LeftBumper:
      return {{ActionVerb::Previous}, {ActionVerb::PageUp}};
    case PadButton::RightBumper:
      return {{ActionVerb::Next}, {ActionVerb::PageDown}};
    case PadButton::LeftTrigger:
      return {ui::id_of(Action::Ascend)};
    case PadButton::RightTrigger:
      return {ui::id_of(Action::Descend)};
    case PadButton::Start:
      return {ui::id_of(Action::Menu), ui::kBack};
    default:
      return {};
  }
}

}  // namespace

bool has_own_focus(const ui::ScreenModel& model) {
  return std::holds_alternative<ui::TitlePanel>(model.panel) ||
         std::holds_alternative<ui::TextPanel>(model.panel);
}

std::optional<ActionId> action_for(const ui::ScreenModel& model, PadButton button) {
  const auto* play = std::get_if<ui::PlayPanel>(&model.panel);
  if (play != nullptr && play->hotbar) return in_play(*play->hotbar, button);
  const bool has_focus = has_own_focus(model);
  if (has_focus && button == PadButton::South) return std::nullopt;
  if (has_focus && button == PadButton::Start) return ui::kAccept;
  // A second pull of the trigger that began the aiming looses the shot.
  if (std::holds_alternative<ui::AimPanel>(model.panel) && button == PadButton::RightTrigger)
    return ui::kAccept;
  for (const ActionId id : meanings_of(button)) {
    if (model.offers(id)) return id;
  }
  return std::nullopt;
}

std::optional<PadButton> pad_button_for(const ui::ScreenModel& model, ActionId id) {
  for (const PadButton button : kAll<PadButton>) {
    if (action_for(model, button) == id) return button;
  }
  return std::nullopt;
}

}  // namespace emberdeep::window
