#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/geometry.hpp"
#include "ui/input/key.hpp"

namespace emberdeep::ui {

// What a key can stand for during play. The first eight are in the order of Direction.
enum class Action : std::uint8_t {
  North,
  NorthEast,
  East,
  SouthEast,
  South,
  SouthWest,
  West,
  NorthWest,
  Wait,
  Rest,
  Explore,
  Fight,
  Descend,
  Ascend,
  PickUp,
  Pack,
  Throw,
  Fire,
  Ability,
  Lantern,
  CloseDoor,
  Guard,
  Heave,
  Repeat,
  Interact,
  FlameDown,
  FlameUp,
  Flare,
  PickFlame,
  SetDown,
  Vault,
  Roam,
  ThrowEmber,
  Heal,
  Codex,
  Examine,
  Find,
  Overview,
  Messages,
  Character,
  Discoveries,
  Help,
  Settings,
  Menu,
  Save,
  Load,
  Quit,
};

constexpr std::optional<Direction> direction_of(Action action) {
  return action <= Action::NorthWest ? std::optional(static_cast<Direction>(action)) : std::nullopt;
}

constexpr Action step_action(Direction way) {
  return static_cast<Action>(way);
}

constexpr bool turns_flame(Action action) {
  return action == Action::Lantern || (action >= Action::FlameDown && action <= Action::PickFlame);
}

// A player's settings may be older than these actions, and give their default keys other uses.
constexpr bool was_added_after_first_release(Action action) {
  return action >= Action::Guard && action <= Action::Codex;
}

struct Binding {
  Action action;
  std::string_view id;
  std::string_view meaning;
  std::vector<Key> keys;  // Hints show the first.
};

// One binding for each action, in order.
std::vector<Binding> default_bindings();

class KeyMap {
 public:
  KeyMap() : KeyMap(default_bindings()) {}
  explicit KeyMap(std::vector<Binding> bindings) : bindings_(std::move(bindings)) {}

  const std::vector<Binding>& bindings() const { return bindings_; }
  const Binding& operator[](Action action) const { return bindings_[static_cast<int>(action)]; }
  // The key that hints show, if the action has any, and its name.
  std::optional<Key> key_for(Action action) const;
  std::string label(Action action) const;

  // Unless it is bound, an arrow with Ctrl or Alt is the next direction clockwise.
  std::optional<Action> action(Key key) const;
  std::optional<Direction> direction(Key key) const;

  // The direction of a movement key that is held with Shift, and bound to nothing else.
  std::optional<Direction> shifted_direction(Key key) const;

  // The characters beyond ASCII that are bound to an action.
  std::u32string letters_beyond_ascii() const;

 private:
  std::vector<Binding> bindings_;
};

// "g", "Tab", "Ctrl-x".
std::string key_label(Key key);

}  // namespace emberdeep::ui
