#pragma once

// All that the game sounds like, made a tick at a time as the device asks for it:
//
//   pieces --+--> reverb --> music's volume ---+--> limiter --> frames
//   ambience-'                                 |
//   effects --> left or right --> their volume-'
//
// It knows no device and no clock, so a test can hear an hour of play as fast as it can add.

#include <cstddef>
#include <span>
#include <vector>

#include "music/band.hpp"
#include "music/programme.hpp"
#include "music/synth/effects.hpp"
#include "music/synth/limiter.hpp"
#include "music/synth/signal.hpp"

namespace emberdeep::music {

// Each from 0 to 100.
struct Volumes {
  int effects = 100;
  int music = 100;
};

class Mixer {
 public:
  explicit Mixer(int rate = kSampleRate);

  void follow(const Programme& programme);
  void set_volumes(Volumes volumes);
  // Music fades out and waits while this is false.
  void set_focused(bool focused) { focused_ = focused; }
  void play(Cue cue);

  void render(std::span<Frame> frames);

  // Whether `render` would give only silence from now on.
  bool is_silent() const;
  // Whether it would go on sounding for ever, if nothing changed.
  bool is_endless() const { return wants_music() && band_.is_endless(); }

 private:
  bool wants_music() const { return focused_ && volumes_.music > 0; }
  float music_gain() const;
  void mix_music();
  void mix_effects();

  int rate_;
  Volumes volumes_;
  bool focused_ = true;
  float focus_ = 1;  // These three move smoothly towards `focused_` and `volumes_`.
  float music_ = 0;
  float effects_ = 1;
  Band band_;
  std::vector<Effect> playing_;
  Noise random_{4};
  Limiter limiter_;
  std::vector<Frame> block_;
  std::size_t unread_ = 0;  // Frames at the end of the block.
};

}  // namespace emberdeep::music
