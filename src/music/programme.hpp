#pragma once

#include <cstdint>
#include <string_view>

#include "model/run.hpp"
#include "music/score/library.hpp"
#include "music/score/piece.hpp"

namespace emberdeep::music {

enum class Occasion : std::uint8_t { Title, Floor, Boss, Escape, Victory, Death };

// Which layers of a piece are heard.
struct Mood {
  Flame flame = Flame::High;
  bool hunted = false;

  bool calls_for(Layer layer) const;
};

struct Situation {
  Occasion occasion = Occasion::Title;
  std::string_view act_id;
  std::string_view boss_id;
  std::string_view ending_id;
  Mood mood;
};

// The music and ambience that suit a situation. It points into the library that it came from.
struct Programme {
  const Piece* piece = nullptr;
  Murmurs murmurs;
  Mood mood;
  bool resumes = false;  // After another piece, it goes on from where it was left.
};

// An act with no music of its own borrows that of a built-in act, always the same one. A boss with
// none takes its act's, and an ending takes that of dawn.
Programme programme_for(const Situation& situation, const Library& library);

}  // namespace emberdeep::music
