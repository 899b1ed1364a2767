#pragma once

#include <map>
#include <vector>

#include "music/performance.hpp"
#include "music/programme.hpp"
#include "music/synth/backdrop.hpp"
#include "music/synth/reverb.hpp"
#include "music/synth/signal.hpp"

namespace emberdeep::music {

// Plays a programme's piece and ambience in one room, and cross-fades when it changes.
class Band {
 public:
  explicit Band(int rate) : rate_(rate), backdrop_(rate), reverb_(rate) {}

  void follow(const Programme& programme);
  // Drops the pieces that are fading out. For when nobody can hear the cut.
  void forget_the_past();

  // The block must be silent.
  void play(Block block);

  bool is_endless() const;
  bool is_silent() const;

 private:
  bool is_playing() const;

  int rate_;
  Programme programme_;
  bool waiting_ = false;  // The programme's piece has yet to start.
  std::vector<Performance> performances_;
  std::map<const Piece*, int> places_;  // Where each piece that resumes was left.
  Backdrop backdrop_;
  Reverb reverb_;
  int echo_left_ = 0;  // In ticks.
};

}  // namespace emberdeep::music
