#pragma once

// Keeps a held key from walking the hero into danger.
//
// A key that is held down goes on repeating after a monster steps into view, sooner than a person
// can let go. So when danger grows the guard is raised, and drops every move until the keys have
// been quiet for a moment:
//
//   keys    l l l l l l l . . . . l
//   steps   l l l ! x x x         l      ! danger grows    x dropped

#include <chrono>

#include "ui/input/key_map.hpp"
#include "ui/model/action.hpp"

namespace emberdeep::ui {

class MoveGuard {
 public:
  bool raised() const { return raised_; }
  void raise() { raised_ = true; }
  void lower() { raised_ = false; }

  // Whether to act on a key. Any that is no move shows that the player is awake, and lowers it.
  bool admits(Key key, const KeyMap& keys);
  // Something other than a key was used. It cannot be held down, so it always passes.
  void note(ActionId id);
  bool last_input_moved() const { return moved_; }

  // How long the keys must be quiet. `asking` says that a question is open.
  std::chrono::milliseconds quiet_time(bool asking) const;

 private:
  bool raised_ = false;
  bool moved_ = false;
  Key last_key_;
};

}  // namespace emberdeep::ui
