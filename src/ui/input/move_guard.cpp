#include "ui/input/move_guard.hpp"

namespace emberdeep::ui {

bool MoveGuard::admits(Key key, const KeyMap& keys) {
  moved_ = keys.direction(key) || keys.shifted_direction(key) || keys.action(key) == Action::Wait ||
           keys.action(key) == Action::Guard || keys.action(key) == Action::Heave;
  raised_ = raised_ && moved_;
  return !raised_;
}

void MoveGuard::note(ActionId id) {
  const bool steps = id.verb == ActionVerb::Perform && direction_of(static_cast<Action>(id.index));
  moved_ = steps || id.verb == ActionVerb::Run || id == id_of(Action::Wait) ||
           id == id_of(Action::Guard) || id == id_of(Action::Heave);
}

}  // namespace emberdeep::ui
