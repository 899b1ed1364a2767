#include "ui/screens/cursor.hpp"

#include "base/algorithms.hpp"

namespace emberdeep::ui {

void Cursor::steer(const State& state, Key key) {
  constexpr int kLeap = 5;
  if (key.name == KeyName::Tab) cycle(key.shift ? -1 : 1);
  Point step;
  if (const auto way = state.keys.direction(key)) step = offset(*way);
  if (const auto way = state.keys.shifted_direction(key)) step = offset(*way) * kLeap;
  const Size size = state.view.map.size();
  at_ = {std::clamp(at_.x + step.x, 0, size.width - 1),
         std::clamp(at_.y + step.y, 0, size.height - 1)};
}

void Cursor::cycle(int step) {
  if (stops_.empty()) return;
  const int count = count_of(stops_);
  const auto index = static_cast<int>(std::ranges::find(stops_, at_) - stops_.begin());
  at_ = stops_[index == count ? 0 : (index + step + count) % count];
}

}  // namespace emberdeep::ui
