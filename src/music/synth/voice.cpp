#include "music/synth/voice.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace emberdeep::music {
namespace {

// A higher tone is too near half the sample rate to be played, and is left out.
constexpr double kWidestAngle = 0.47 * kTwoPi;

// The factor for each step that makes a level fall by 60 dB over `steps` of them.
double kept_over(double steps) {
  return steps > 0 ? std::pow(0.001, 1 / steps) : 1;
}

}  // namespace

Voice::Voice(const Timbre& timbre, const Stroke& stroke, int rate)
    : gains_(placed_at(stroke.pan + timbre.aside)),
      held_(stroke.ticks),
      attack_(timbre.attack * kTicksPerSecond),
      release_(static_cast<float>(kept_over(timbre.release * kTicksPerSecond))),
      vibrato_(timbre.vibrato),
      glide_(timbre.glide) {
  // Low notes ring for longer than high ones.
  const double stretch = std::pow(262 / stroke.hertz, 0.3);
  for (std::size_t i = 0; i < resonators_.size(); ++i) {
    const auto [ratio, level, seconds] = timbre.partials.at(i);
    const double angle = kTwoPi * stroke.hertz * ratio / rate;
    if (level == 0 || angle > kWidestAngle) continue;
    const double kept = kept_over(seconds * stretch * rate);
    angles_.at(i) = angle;
    resonators_.at(i) = {.pull = 2 * kept * std::cos(angle),
                         .drag = kept * kept,
                         .before = -level * stroke.loudness * std::sin(angle) / kept};
    fading_ = std::max(fading_, static_cast<float>(kept_over(seconds * stretch * kTicksPerSecond)));
  }
}

float Voice::next_envelope() {
  if (++age_ > held_) left_ *= release_;
  life_ *= fading_;
  over_ = left_ * life_ < 0.002F;
  return over_ ? 0 : left_ * eased(std::min(1.0F, static_cast<float>(age_) / attack_));
}

void Voice::bend() {
  const double seconds = static_cast<double>(age_) / kTicksPerSecond;
  // The vibrato grows over the first second, as a musician's does.
  const double shake = vibrato_ * std::min(1.0, seconds) * std::sin(kTwoPi * 4.8 * seconds);
  const double factor = (1 + shake) * std::exp2(glide_ * seconds);
  for (std::size_t i = 0; i < resonators_.size(); ++i) {
    Resonator& resonator = resonators_.at(i);
    resonator.pull =
        2 * std::sqrt(resonator.drag) * std::cos(std::min(kWidestAngle, angles_.at(i) * factor));
  }
}

void Voice::add_to(Block block, float gain) {
  const float from = level_;
  level_ = gain * next_envelope();
  if (from == 0 && level_ == 0) {
    // A held note can wait to be heard. A struck one would come in late.
    over_ = over_ || fading_ < 1;
    return;
  }
  if (vibrato_ != 0 || glide_ != 0) bend();
  // Local copies stay in registers, and the CPU can work on all four at once.
  Resonator a = resonators_[0];
  Resonator b = resonators_[1];
  Resonator c = resonators_[2];
  Resonator d = resonators_[3];
  const Frame gains = gains_;
  Ramp level(from, level_, block);
  for (Frame& frame : block) {
    const auto sample = static_cast<float>((a.next() + b.next()) + (c.next() + d.next()));
    frame.add(sample * level.next(), gains);
  }
  resonators_ = {a, b, c, d};
  // A resonator too quiet to hear is stopped before it reaches denormal numbers, which are slow.
  for (Resonator& resonator : resonators_) {
    if (std::abs(resonator.last) + std::abs(resonator.before) < 1e-12) resonator = {};
  }
}

}  // namespace emberdeep::music
