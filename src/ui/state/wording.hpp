#pragma once

#include <string>

#include "ui/input/device.hpp"
#include "ui/input/key_map.hpp"

namespace emberdeep::ui {

// What an action's button says: "Pick up".
std::string button_label(const KeyMap& keys, Action action);

// How to tell this player to do something.
struct Wording {
  const KeyMap& keys;
  bool typing = false;  // Commands are typed as words, for a screen reader.
  bool brief = false;   // The listener has asked to hear less.

  std::optional<Device> device;  // Only a window has one.

  // The key, the word to type, the button on screen or the one on the gamepad.
  std::string key_name(Action action) const;
  std::string press_verb() const;
  // "Press o", "Type explore" or "Tap Explore".
  std::string press(Action action) const { return press_verb() + " " + key_name(action); }
  // A sentence on how to walk.
  std::string how_to_move() const;
};

}  // namespace emberdeep::ui
