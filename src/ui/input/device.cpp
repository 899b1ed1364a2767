#include "ui/input/device.hpp"

#include "base/algorithms.hpp"
#include "base/unicode.hpp"

namespace emberdeep::ui {
namespace {

constexpr char32_t kFirstPadCharacter = 0xe000;

struct PadBinding {
  PadButton button;
  Action action;
};
constexpr std::array<PadBinding, 8> kPadBindings{{{PadButton::East, Action::Wait},
                                                  {PadButton::West, Action::Fight},
                                                  {PadButton::North, Action::Explore},
                                                  {PadButton::LeftTrigger, Action::Heal},
                                                  {PadButton::Start, Action::Menu},
                                                  {PadButton::Select, Action::Pack},
                                                  {PadButton::LeftClick, Action::Guard},
                                                  {PadButton::RightClick, Action::Heave}}};

}  // namespace

std::optional<Action> action_of(PadButton button) {
  const PadBinding* binding = find_by(kPadBindings, &PadBinding::button, button);
  return binding != nullptr ? std::optional(binding->action) : std::nullopt;
}

std::optional<PadButton> pad_button_for(Action action) {
  const PadBinding* binding = find_by(kPadBindings, &PadBinding::action, action);
  return binding != nullptr ? std::optional(binding->button) : std::nullopt;
}

std::string pad_character(PadButton button) {
  return to_utf8(static_cast<char32_t>(kFirstPadCharacter + static_cast<char32_t>(button)));
}

std::optional<PadButton> pad_button_of(char32_t character) {
  if (character < kFirstPadCharacter || character >= kFirstPadCharacter + kCount<PadButton>)
    return std::nullopt;
  return static_cast<PadButton>(character - kFirstPadCharacter);
}

}  // namespace emberdeep::ui
