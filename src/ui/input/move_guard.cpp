#include "ui/input/move_guard.hpp"

namespace emberdeep::ui {

bool MoveGuard::admits(Key key, const KeyMap& keys) {
  last_key_ = key;
  moved_ = keys.direction(key) || keys.shifted_direction(key) || keys.action(key) == Action::Wait;
  raised_ = raised_ && moved_;
  return !raised_;
}

void MoveGuard::note(ActionId id) {
  const bool steps = id.verb == ActionVerb::Perform && direction_of(static_cast<Action>(id.index));
  moved_ = steps || id.verb == ActionVerb::Run || id == id_of(Action::Wait);
}

std::chrono::milliseconds MoveGuard::quiet_time(bool asking) const {
  // Longer than the gap between the repeats of a held key.
  constexpr std::chrono::milliseconds kKeysAtRest{100};
  // Longer than the wait before a held key first repeats.
  constexpr std::chrono::milliseconds kFirstRepeat{700};
  // The step that raised a question may have been y, which is also its answer.
  return asking && last_key_ == typed('y') ? kFirstRepeat : kKeysAtRest;
}

}  // namespace emberdeep::ui
