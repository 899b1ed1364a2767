#include "ui/screens/common/cursor.hpp"

#include "base/algorithms.hpp"

namespace emberdeep::ui {

void Cursor::move_to(Point cell) {
  at_ = {std::clamp(cell.x, 0, floor_.width - 1), std::clamp(cell.y, 0, floor_.height - 1)};
}

Controls Cursor::with_steering(Controls controls) {
  controls.push_back({{ActionVerb::Previous}, {Key{.name = KeyName::Tab, .shift = true}}});
  controls.push_back({{ActionVerb::Next}, {KeyName::Tab}});
  for (const Direction way : kAll<Direction>) {
    controls.push_back({id_of(ActionVerb::Nudge, way), {step_action(way)}});
    controls.push_back({id_of(ActionVerb::Leap, way), {Shifted{way}}});
  }
  return controls;
}

void Cursor::steer(ActionId id) {
  constexpr int kLeap = 5;
  if (id.verb == ActionVerb::Next) cycle(1);
  if (id.verb == ActionVerb::Previous) cycle(-1);
  if (id.verb == ActionVerb::Nudge) move_to(at_ + offset(static_cast<Direction>(id.index)));
  if (id.verb == ActionVerb::Leap)
    move_to(at_ + (offset(static_cast<Direction>(id.index)) * kLeap));
}

void Cursor::cycle(int step) {
  if (stops_.empty()) return;
  const int count = count_of(stops_);
  const auto index = static_cast<int>(std::ranges::find(stops_, at_) - stops_.begin());
  at_ = stops_[index == count ? 0 : (index + step + count) % count];
}

}  // namespace emberdeep::ui
