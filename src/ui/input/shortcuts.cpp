#include "ui/input/shortcuts.hpp"

#include "base/algorithms.hpp"
#include "base/unicode.hpp"

namespace emberdeep::ui {
namespace {

std::optional<Direction> menu_direction(Key key, const KeyMap& keys) {
  switch (key.name) {
    case KeyName::Up:
      return Direction::N;
    case KeyName::Down:
      return Direction::S;
    case KeyName::Left:
      return Direction::W;
    case KeyName::Right:
      return Direction::E;
    default:
      return keys.direction(key);
  }
}

}  // namespace

std::optional<ActionId> action_for(Key key, const Controls& controls, const KeyMap& keys) {
  const std::optional<Action> bound = keys.action(key);
  const std::optional<Direction> shifted = keys.shifted_direction(key);
  const std::optional<Direction> in_menus = menu_direction(key, keys);
  const auto fits = [&](const Shortcut& shortcut) {
    return match(
        shortcut, [&](Key exact) { return key == exact; },
        [&](KeyName name) { return key.name == name; },
        [&](Action action) { return bound == action; },
        [&](Shifted held) { return shifted == held.way; },
        [&](MenuWay arrow) { return in_menus == arrow.way; });
  };
  for (const Control& control : controls) {
    if (std::ranges::any_of(control.shortcuts, fits)) return control.id;
  }
  return std::nullopt;
}

std::optional<std::string> edited(std::string text, Key key) {
  if (key == typed(key.text) && !is_control(key.text)) return text.append(to_utf8(key.text));
  if (key.name != KeyName::Backspace) return std::nullopt;
  std::u32string letters = from_utf8(text);
  if (!letters.empty()) letters.pop_back();
  return to_utf8(letters);
}

void add_scrolling(Controls& controls) {
  append(controls, Controls{{{ActionVerb::PageUp}, {KeyName::PageUp}},
                            {{ActionVerb::PageDown}, {KeyName::PageDown}},
                            {{ActionVerb::First}, {KeyName::Home}},
                            {{ActionVerb::Last}, {KeyName::End}},
                            {{ActionVerb::Up}, {MenuWay{Direction::N}}},
                            {{ActionVerb::Down}, {MenuWay{Direction::S}}}});
}

}  // namespace emberdeep::ui
