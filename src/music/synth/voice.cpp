#include "music/synth/voice.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace emberdeep::music {
namespace {

// Nearer than this to half the sample rate, a tone is left out.
constexpr double kWidestAngle = 0.47 * kTurn;

// What each of `steps` must keep, to fall by 60 dB over them all.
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
  for (std::size_t i = 0; i < rings_.size(); ++i) {
    const auto [ratio, level, seconds] = timbre.partials.at(i);
    const double angle = kTurn * stroke.hertz * ratio / rate;
    if (level == 0 || angle > kWidestAngle) continue;
    const double kept = kept_over(seconds * stretch * rate);
    angles_.at(i) = angle;
    rings_.at(i) = {.pull = 2 * kept * std::cos(angle),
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
  // A player lets a note settle before shaking it.
  const double shake = vibrato_ * std::min(1.0, seconds) * std::sin(kTurn * 4.8 * seconds);
  const double factor = (1 + shake) * std::exp2(glide_ * seconds);
  for (std::size_t i = 0; i < rings_.size(); ++i) {
    Ring& ring = rings_.at(i);
    ring.pull = 2 * std::sqrt(ring.drag) * std::cos(std::min(kWidestAngle, angles_.at(i) * factor));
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
  // Copies stay in registers, and four that do not wait on each other take little longer than one.
  Ring a = rings_[0];
  Ring b = rings_[1];
  Ring c = rings_[2];
  Ring d = rings_[3];
  const Frame gains = gains_;
  Ramp level(from, level_, block);
  for (Frame& frame : block) {
    const auto sample = static_cast<float>((a.next() + b.next()) + (c.next() + d.next()));
    frame.add(sample * level.next(), gains);
  }
  rings_ = {a, b, c, d};
  // Numbers that are too small to hear would in time become too small to multiply quickly.
  for (Ring& ring : rings_) {
    if (std::abs(ring.last) + std::abs(ring.before) < 1e-12) ring = {};
  }
}

}  // namespace emberdeep::music
