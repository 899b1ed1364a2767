#include "music/mixer.hpp"

#include <algorithm>

namespace emberdeep::music {
namespace {

constexpr std::size_t kMostEffects = 24;
constexpr float kVolumeSeconds = 0.2F;

float part_of_full(int volume) {
  return static_cast<float>(std::clamp(volume, 0, 100)) / 100;
}

}  // namespace

Mixer::Mixer(int rate)
    : rate_(rate),
      band_(rate),
      limiter_(rate),
      block_(static_cast<std::size_t>(rate / kTicksPerSecond)) {}

void Mixer::follow(const Programme& programme) {
  band_.follow(programme);
  if (music_gain() == 0) band_.drop_fading_pieces();
}

void Mixer::set_volumes(Volumes volumes) {
  volumes_ = volumes;
  if (playing_.empty()) effects_ = part_of_full(volumes.effects);
}

void Mixer::play(Cue cue) {
  if (volumes_.effects == 0 || playing_.size() == kMostEffects) return;
  if (std::ranges::any_of(playing_, [&](const Effect& one) { return one.covers(cue); })) return;
  playing_.emplace_back(cue, random_, rate_);
}

bool Mixer::is_silent() const {
  return playing_.empty() && (band_.is_silent() || (!wants_music() && music_gain() == 0));
}

// The ear hears loudness roughly as the square root of the gain.
float Mixer::music_gain() const {
  return music_ * music_ * eased(focus_);
}

void Mixer::mix_music() {
  const float from = music_gain();
  music_ = approach(music_, part_of_full(volumes_.music), kVolumeSeconds);
  focus_ = approach(focus_, focused_ ? 1 : 0, 1);
  if (from == 0 && music_gain() == 0) return;
  band_.play(block_);
  Ramp ramp(from, music_gain(), block_);
  for (Frame& frame : block_) {
    const float gain = ramp.next();
    frame = {frame.left * gain, frame.right * gain};
  }
}

void Mixer::mix_effects() {
  const float from = effects_;
  effects_ = approach(effects_, part_of_full(volumes_.effects), kVolumeSeconds);
  for (Effect& effect : playing_) {
    effect.add_to(block_, Ramp(from * from, effects_ * effects_, block_));
  }
  std::erase_if(playing_, [](const Effect& effect) { return effect.is_over(); });
}

void Mixer::render(std::span<Frame> frames) {
  while (!frames.empty()) {
    if (unread_ == 0) {
      std::ranges::fill(block_, Frame{});
      mix_music();
      mix_effects();
      limiter_.apply(block_);
      unread_ = block_.size();
    }
    const std::size_t count = std::min(unread_, frames.size());
    std::copy_n(Block(block_).last(unread_).data(), count, frames.data());
    unread_ -= count;
    frames = frames.subspan(count);
  }
}

}  // namespace emberdeep::music
