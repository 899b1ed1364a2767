#pragma once

// Keeps moves that were typed ahead from walking the hero into danger.
//
// Quick fingers are a few steps ahead of the screen when a monster steps into view. So when danger
// grows the guard is raised, and drops every move until the keys have been quiet for a moment:
//
//   keys    l l u l l n l . . . . l
//   steps   l l u ! x x x         l      ! danger grows    x dropped

#include "ui/input/key_map.hpp"
#include "ui/model/action.hpp"

namespace emberdeep::ui {

class MoveGuard {
 public:
  bool raised() const { return raised_; }
  void raise() { raised_ = true; }
  void lower() { raised_ = false; }

  // Whether to act on a key. One that is no move shows that the player is watching, and lowers the
  // guard.
  bool admits(Key key, const KeyMap& keys);
  // Something other than a key was used. It cannot be typed ahead, so it always passes.
  void note(ActionId id);
  bool last_input_moved() const { return moved_; }

 private:
  bool raised_ = false;
  bool moved_ = false;
};

}  // namespace emberdeep::ui
