#pragma once

// One piece being played. Its notes are made as they are heard, so there is no recording to join
// up: at the end the place goes back to 0, and the last notes ring on over the first.
//
// Every layer keeps its place whether it is heard or not, and a change of mood only moves faders.

#include <cstddef>
#include <vector>

#include "music/programme.hpp"
#include "music/score/piece.hpp"
#include "music/synth/signal.hpp"
#include "music/synth/voice.hpp"

namespace emberdeep::music {

class Performance {
 public:
  // Past this many voices new notes are left out, which limits the CPU that a piece can take.
  static constexpr std::size_t kMostVoices = 64;

  // The wait before a piece's first note, which would otherwise be lost in the fade.
  static constexpr int kLeadIn = kTicksPerSecond / 2;

  // Starts `place` ticks into the piece, which must outlive it.
  Performance(const Piece& piece, Mood mood, int place, int rate);

  // Either can be called at any time, and takes over from the fade that is under way.
  void follow(Mood mood);
  void fade_out() { leaving_ = true; }

  void add_to(Block block);

  const Piece& piece() const { return *piece_; }
  int place() const { return place_; }
  bool is_over() const;

 private:
  struct Sounding {
    Voice voice;
    Layer layer;
  };

  void start(const Note& note, int ticks);
  EnumMap<Layer, float> next_gains();

  const Piece* piece_;
  Mood mood_;
  int place_;
  int rate_;
  std::size_t next_note_ = 0;
  std::vector<Sounding> sounding_;
  EnumMap<Layer, float> faders_;
  float presence_ = 0;
  bool leaving_ = false;
  Noise random_{3};
};

}  // namespace emberdeep::music
