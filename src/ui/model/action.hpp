#pragma once

// What the player can do on a screen, apart from how it is asked for.
//
// A key, a click, a tap and a typed word may all mean "close this". If a screen understood only
// keys, every other device would have to pretend to be a keyboard. So a screen lists its actions
// by id, and keys are one way among several to name an id:
//
//   Esc ------- shortcut --.
//   a click --- button ----+--> kBack --> Screen::activate
//   "back" ---- word ------'

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "ui/input/key_map.hpp"

namespace emberdeep::ui {

enum class ActionVerb : std::uint8_t {
  None,
  Perform,  // The index is an Action.
  Run,      // The index is a Direction.
  Accept,   // Yes, or whatever is selected.
  Back,     // No, or close.
  Choose,   // The index is a row of a menu, or a page.
  More,     // The whole of something that is shown in brief.

  // Through a list, a text or a replay.
  Up,
  Down,
  Left,
  Right,
  PageUp,
  PageDown,
  First,
  Last,
  Next,
  Previous,

  // The map's cursor goes one cell, or several. The index is a Direction.
  Nudge,
  Leap,

  PickItem,  // The index is a slot of the pack.
  Use,
  Equip,
  Unequip,
  Throw,
  Drop,

  PickClass,  // The index is a ClassKind's.
  PickRules,  // The index is a RulesKind's.
  PickKit,    // The index is a KitKind's.
  Kits,
  Vows,
  Tutorial,
  Runs,
  Daily,
  Scores,
  Mods,

  GoToTurn,
  GoToFloor,
  HeaveAt,       // The index is a place among the enemies in view.
  InteractWith,  // The index is a Direction.

  UseSlot,   // The index is a quick slot's.
  Slots,     // Lists all that could go in one.
  SetFlame,  // The index is a Flame.
  Seek,      // Is dragged along a replay.
};

struct ActionId {
  ActionVerb verb = ActionVerb::None;
  int index = 0;

  bool operator==(const ActionId&) const = default;
};

constexpr ActionId id_of(Action action) {
  return {ActionVerb::Perform, static_cast<int>(action)};
}

constexpr ActionId id_of(ActionVerb verb, Direction way) {
  return {verb, static_cast<int>(way)};
}

inline constexpr ActionId kAccept{ActionVerb::Accept};
inline constexpr ActionId kBack{ActionVerb::Back};

// A movement key that is held with Shift.
struct Shifted {
  Direction way;
};

// A movement key, or the arrow that points this way, whatever the player has bound the arrow to.
struct MenuWay {
  Direction way;
};

// One key exactly, a named key with any modifiers, the keys that the player has given to an
// Action, or those for a direction.
using Shortcut = std::variant<Key, KeyName, Action, Shifted, MenuWay>;

// An action that a screen takes now.
struct Control {
  ActionId id;
  std::vector<Shortcut> shortcuts;
};

inline Control control_of(ActionId id, std::optional<Key> key) {
  return key ? Control{id, {*key}} : Control{id};
}

// A key that fits the shortcuts of several goes to the first.
using Controls = std::vector<Control>;

}  // namespace emberdeep::ui
