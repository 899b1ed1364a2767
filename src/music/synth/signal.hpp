#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <span>

#include "music/score/piece.hpp"

namespace emberdeep::music {

// The game's sample rate. Any other rate must also be a multiple of kTicksPerSecond.
inline constexpr int kSampleRate = 48'000;
inline constexpr double kTwoPi = 2 * std::numbers::pi;

// One sample for each ear, or a gain for each.
struct Frame {
  float left = 0;
  float right = 0;

  void add(float sample, Frame gains) {
    left += sample * gains.left;
    right += sample * gains.right;
  }
};

// The frames of one tick.
using Block = std::span<Frame>;

// Gains of the same power wherever the sound is, from -1 on the left to 1 on the right.
inline Frame placed_at(float pan) {
  const float side = std::clamp(pan, -1.0F, 1.0F);
  return {std::sqrt(1 - side), std::sqrt(1 + side)};
}

// A gain that crosses a block in a straight line, since a sudden change would click.
class Ramp {
 public:
  Ramp(float from, float to, Block block)
      : value_(from), step_((to - from) / static_cast<float>(block.size())) {}

  float next() { return value_ += step_; }

 private:
  float value_;
  float step_;
};

// Moves a value one tick nearer to its target, at a pace that goes from 0 to 1 in `seconds`.
inline float approach(float value, float target, float seconds) {
  const float step = 1 / (seconds * kTicksPerSecond);
  return std::clamp(target, value - step, value + step);
}

// The smoothstep curve, which goes from 0 to 1 and is level at both ends.
inline float eased(float part) {
  return part * part * (3 - (2 * part));
}

// White noise from -1 to 1. It is wanted for every sample, so it is cheaper than the game's Rng.
class Noise {
 public:
  explicit Noise(std::uint32_t seed) : state_(seed) {}

  float next() {
    state_ = (state_ * 1'664'525U) + 1'013'904'223U;
    return static_cast<float>(static_cast<std::int32_t>(state_)) * 0x1p-31F;
  }
  float between(float low, float high) { return low + ((high - low) * (next() + 1) / 2); }

 private:
  std::uint32_t state_;
};

}  // namespace emberdeep::music
