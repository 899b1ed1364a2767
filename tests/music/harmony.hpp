#pragma once

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "music/score/piece.hpp"

namespace emberdeep::music {

// Of all the time that two notes sound together, the part in which they are a semitone, a major
// seventh or a tritone apart, in any octave. Notes picked at random would give a quarter. Each is
// taken to ring for a quarter of a second after it is let go.
inline double harshness(const Piece& piece) {
  double together = 0;
  double harsh = 0;
  std::vector<Note> held;
  for (Note note : piece.notes) {
    note.length += kTicksPerSecond / 4;
    std::erase_if(held, [&](const Note& old) { return old.start + old.length <= note.start; });
    for (const Note& old : held) {
      const int ticks = std::min(note.length, old.start + old.length - note.start);
      const int interval = std::abs(note.pitch - old.pitch) % 12;
      together += ticks;
      if (interval == 1 || interval == 6 || interval == 11) harsh += ticks;
    }
    held.push_back(note);
  }
  return together > 0 ? harsh / together : 0;
}

}  // namespace emberdeep::music
