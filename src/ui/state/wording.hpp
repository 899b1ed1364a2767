#pragma once

#include <string>

#include "base/text.hpp"
#include "ui/input/key_map.hpp"

namespace emberdeep::ui {

// How to tell this player to do something.
struct Wording {
  const KeyMap& keys;
  bool typing = false;  // Commands are typed as words, for a screen reader.
  bool brief = false;   // The listener has asked to hear less.

  std::string key_name(Action action) const {
    return typing ? spaced(keys[action].id) : keys.label(action);
  }
  std::string press_verb() const { return typing ? "Type" : "Press"; }
  // "Press o", or "Type explore".
  std::string press(Action action) const { return press_verb() + " " + key_name(action); }
};

}  // namespace emberdeep::ui
