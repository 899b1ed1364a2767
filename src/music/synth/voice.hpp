#pragma once

// A string, a bar and a bell all ring in a few pure tones at once, each dying at its own pace.
// Which tones, and how fast, is most of what tells them apart. A dying sine wave needs no call to
// `sin`, since each sample follows from the two before it:
//
//   next = 2 r cos(w) * last - r r * the one before      w: the pitch; r: what a sample keeps
//
// A voice is four of these under one envelope. A rich instrument plays a note with two voices.

#include <array>

#include "music/synth/signal.hpp"

namespace emberdeep::music {

struct Partial {
  double ratio = 1;  // Its pitch, as a multiple of the note's.
  double level = 0;
  double seconds = 0;  // The time to fall by 60 dB. With 0, it lasts while the note is held.
};

struct Timbre {
  std::array<Partial, 4> partials;
  float attack = 0.005F;  // In seconds.
  float release = 1;      // The seconds to fall by 60 dB once the note is let go.
  float aside = 0;        // Added to the note's pan.
  double vibrato = 0;     // As a part of the pitch.
  double glide = 0;       // Octaves a second.
};

struct Stroke {
  double hertz = 440;
  int ticks = 0;  // How long the note is held.
  float loudness = 1;
  float pan = 0;
};

class Voice {
 public:
  Voice(const Timbre& timbre, const Stroke& stroke, int rate);

  // Plays one tick. At a gain of 0 it costs next to nothing.
  void add_to(Block block, float gain);
  bool is_over() const { return over_; }

 private:
  // One dying sine wave, made by the formula at the top of this file.
  struct Resonator {
    double pull = 0;  // 2 r cos(w)
    double drag = 0;  // r r
    double last = 0;
    double before = 0;

    double next() {
      const double now = (pull * last) - (drag * before);
      before = last;
      return last = now;
    }
  };

  float next_envelope();
  void bend();

  std::array<Resonator, 4> resonators_;
  std::array<double, 4> angles_{};  // The w of each resonator, in radians a sample.
  Frame gains_;
  int held_;
  int age_ = 0;
  float attack_;
  float release_;     // The share of the level left after each tick of the release.
  float fading_ = 0;  // The same share for the partial that lasts longest.
  float left_ = 1;    // How much of the level the release has left so far.
  float life_ = 1;    // How much of that partial is left.
  float level_ = 0;
  double vibrato_;
  double glide_;
  bool over_ = false;
};

}  // namespace emberdeep::music
