#pragma once

#include <map>
#include <vector>

#include "music/performance.hpp"
#include "music/programme.hpp"
#include "music/synth/backdrop.hpp"
#include "music/synth/reverb.hpp"
#include "music/synth/signal.hpp"

namespace emberdeep::music {

// Plays a programme's piece and ambience through one reverb, and cross-fades when they change.
class Band {
 public:
  explicit Band(int rate) : rate_(rate), backdrop_(rate), reverb_(rate) {}

  void follow(const Programme& programme);
  // This cuts them off, so call it only while the music cannot be heard.
  void drop_fading_pieces();

  // Fills the block, which must be silent beforehand.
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
