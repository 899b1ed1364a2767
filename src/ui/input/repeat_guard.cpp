#include "ui/input/repeat_guard.hpp"

namespace emberdeep::ui {

bool RepeatGuard::admits(Repeat repeat) {
  const bool dropped = level_ == Level::Strict ? repeat != Repeat::No
                                               : level_ == Level::Wary && repeat == Repeat::Held;
  if (!dropped) level_ = Level::Open;
  return !dropped;
}

bool RepeatGuard::delays(Press press) {
  if (press.repeat == Repeat::Held) {
    std::erase_if(delayed_, [&](const Press& earlier) { return earlier.key == press.key; });
    return false;
  }
  // Keys that come after one that is kept back wait their turn.
  if (delayed_.empty() && (level_ != Level::Wary || press.repeat != Repeat::Perhaps)) return false;
  delayed_.push_back(press);
  return true;
}

Timeout RepeatGuard::delay() const {
  if (delayed_.empty()) return std::nullopt;
  return delayed_.back().repeat == Repeat::Perhaps ? kRepeatGap : std::chrono::milliseconds(0);
}

std::optional<Press> RepeatGuard::release() {
  if (delayed_.empty()) return std::nullopt;
  const Press press = delayed_.front();
  delayed_.pop_front();
  return press;
}

}  // namespace emberdeep::ui
