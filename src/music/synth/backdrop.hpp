#pragma once

// The sound of a place, which never repeats. Wind, water and rumble are noise heard through a
// narrow band, whose pitch and strength wander. Drips, sparks and hammers are short notes at
// chance times.

#include <vector>

#include "music/score/piece.hpp"
#include "music/synth/signal.hpp"
#include "music/synth/voice.hpp"

namespace emberdeep::music {

class Backdrop {
 public:
  explicit Backdrop(int rate) : rate_(rate) {}

  // Fades to these.
  void follow(const Murmurs& murmurs) { wanted_ = murmurs; }
  void add_to(Block block);

  bool is_wanted() const { return wanted_ != Murmurs{}; }
  bool is_silent() const;

 private:
  struct Source {
    float volume = 0;
    float gain = 0;
    float gust = 0.5F;  // From 0 to 1.
    float gust_to = 0.5F;
    int wait = 0;  // Ticks until the next note.
    Frame band;
    Frame low;
  };

  void add_rush(Murmur murmur, Source& source, Block block);
  void add_patter(Murmur murmur, Source& source);

  int rate_;
  Murmurs wanted_;
  EnumMap<Murmur, Source> sources_;
  std::vector<Voice> voices_;
  Noise random_{1};
  Noise noise_{2};
};

}  // namespace emberdeep::music
