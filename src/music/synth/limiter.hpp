#pragma once

// Keeps any sum of sounds from clipping. It holds the sound back by one block, so it sees a peak
// coming and has turned down smoothly by the time that it arrives. Below the ceiling, it changes
// nothing.

#include <cstddef>
#include <vector>

#include "music/synth/signal.hpp"

namespace emberdeep::music {

class Limiter {
 public:
  static constexpr float kCeiling = 0.89F;  // 1 dB of room, for a device that resamples.

  explicit Limiter(int rate) : held_(static_cast<std::size_t>(rate / kTicksPerSecond)) {}

  // Replaces the block with the previous one, turned down as far as is needed.
  void apply(Block block);

 private:
  std::vector<Frame> held_;
  float gain_ = 1;
  float most_for_held_ = 1;
};

}  // namespace emberdeep::music
