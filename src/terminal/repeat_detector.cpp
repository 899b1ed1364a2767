#include "terminal/repeat_detector.hpp"

#include <utility>

namespace emberdeep::terminal {
namespace {

using std::chrono::milliseconds;
using ui::Repeat;

// Keyboards wait between these two before a held key first repeats. X11's default is 660 ms.
constexpr milliseconds kShortestPause{180};
constexpr milliseconds kLongestPause{700};
constexpr milliseconds kDoubleClick{500};
// A slow link bunches taps together, so a short burst proves nothing.
constexpr int kLongestBurstOfTaps = 2;

}  // namespace

Repeat RepeatDetector::judge(const cells::DeviceEvent& event, Time now) {
  if (const auto* key = std::get_if<ui::Key>(&event)) return judge_key(*key, now);
  const auto* mouse = std::get_if<cells::Mouse>(&event);
  const bool clicks = mouse != nullptr && (mouse->gesture == cells::Gesture::Click ||
                                           mouse->gesture == cells::Gesture::RightClick);
  return clicks ? judge_click(*mouse, now) : Repeat::No;
}

Repeat RepeatDetector::judge_key(ui::Key key, Time now) {
  const auto gap = now - std::exchange(last_, now);
  const bool same = std::exchange(key_, key) == key && gap <= kLongestPause;
  click_.reset();
  if (same && gap <= ui::kRepeatGap) {
    ++burst_;
    return after_pause_ || burst_ > kLongestBurstOfTaps ? Repeat::Held : Repeat::Perhaps;
  }
  burst_ = 0;
  after_pause_ = same && gap >= kShortestPause;
  return same ? Repeat::Perhaps : Repeat::No;
}

Repeat RepeatDetector::judge_click(const cells::Mouse& click, Time now) {
  const auto gap = now - std::exchange(last_, now);
  const std::optional<cells::Mouse> before = std::exchange(click_, click);
  key_.reset();
  const bool same = before && before->at == click.at && before->gesture == click.gesture;
  return same && gap <= kDoubleClick ? Repeat::Held : Repeat::No;
}

}  // namespace emberdeep::terminal
