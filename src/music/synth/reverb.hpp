#pragma once

// A stone room, as echoes of echoes. Sound goes round six delays of unrelated lengths. Each time,
// it is dulled a little and shared out among them all, so the echoes multiply into a wash:
//
//   in --> smear --> + --> six delays --> dull --+--> three to each ear
//                    '------- shared out <-------'

#include <array>
#include <cstddef>
#include <vector>

#include "music/synth/signal.hpp"

namespace emberdeep::music {

class Reverb {
 public:
  static constexpr float kSeconds = 2.6F;  // The time that an echo takes to fall by 60 dB.

  explicit Reverb(int rate);

  // Adds the echoes to the block.
  void apply(Block block);

 private:
  // Each is longer than a block, so a block can be read whole before any of it is written.
  struct Delay {
    std::vector<float> samples;
    std::size_t at = 0;
    float kept = 0;
    float dulled = 0;
    std::vector<float> heard;  // What came out in this block.

    void read();
    void write(const std::vector<float>& block);
  };

  void smear(Delay& delay);

  std::array<Delay, 3> smears_;
  std::array<Delay, 6> echoes_;
  std::vector<float> input_;
  float brightness_;
};

}  // namespace emberdeep::music
