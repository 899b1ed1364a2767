#pragma once

// From bars to timed notes. A part that is shorter than its piece goes round again, and one that is
// written in numbers takes its notes from the chord of the moment. So one bar can accompany a
// whole piece:
//
//   chords   Dm         | Bb          | C
//   notes    1  5  10
//   heard    D3 A3 F4   | Bb2 F3 D4   | C3 G3 E4

#include <vector>

#include "codec/decoder.hpp"
#include "music/score/notation.hpp"
#include "music/score/piece.hpp"

namespace emberdeep::music {

struct Part {
  Instrument instrument{};
  Layer layer{};
  int volume = 50;
  int pan = 0;
  int transpose = 0;
  int lowest = 45;     // A chord's root is the first at or above this pitch.
  bool close = false;  // Its other notes are placed so too, and move little between chords.
  Bars bars;
};

struct Score {
  int tempo = 60;  // Beats in a minute.
  int beats = 4;   // In a bar.
  bool loops = true;
  Bars chords;
  std::vector<Part> parts;
};

// Mistakes are reported against `table`, at the line of their bar.
Piece arrange(const Score& score, const Node& table, NoteBudget& budget, Decoder& decoder);

}  // namespace emberdeep::music
