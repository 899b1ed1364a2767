#include "music/synth/limiter.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace emberdeep::music {

void Limiter::apply(Block block) {
  float peak = kCeiling;
  for (const Frame& frame : block) {
    peak = std::max({peak, std::abs(frame.left), std::abs(frame.right)});
  }
  const float most = kCeiling / peak;
  const float from = gain_;
  gain_ = std::min({approach(gain_, 1, 0.5F), std::exchange(most_for_held_, most), most});
  Ramp ramp(from, gain_, block);
  Frame* held = held_.data();
  for (Frame& frame : block) {
    const Frame late = std::exchange(*held++, frame);
    const float gain = ramp.next();
    frame = {late.left * gain, late.right * gain};
  }
}

}  // namespace emberdeep::music
