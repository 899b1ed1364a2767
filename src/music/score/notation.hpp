#pragma once

// Music as a line of text. A bar is shared equally between the steps written in it, so no note
// needs a length, and the text is spaced much as the sound is:
//
//   D4 - A4 G4 | C5 . | D3+A3 x2 | 1 5 8 5 | @ember+7
//   '---------'  '--'   '------'   '-----'   '------'
//   - holds      . is   together,  notes of  a named phrase,
//   a note       rest   two bars   the chord seven semitones up
//
// This file reads such text into bars. arrange.hpp gives them their times.

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "codec/decoder.hpp"

namespace emberdeep::music {

inline constexpr int kMostBars = 256;
inline constexpr int kMostSteps = 32;    // In a bar.
inline constexpr int kMostTogether = 6;  // Notes in a step.
inline constexpr int kLowestPitch = 24;  // C1.
inline constexpr int kHighestPitch = 107;

struct Step {
  enum class Kind : std::uint8_t { Rest, Hold, Pitches, Degrees, Major, Minor };

  Kind kind = Kind::Rest;
  std::vector<int> values;  // Pitches, degrees of the chord, or a chord's root.
};

struct Bar {
  std::vector<Step> steps;
  Origin origin;
};

using Bars = std::vector<Bar>;
using Phrases = std::map<std::string, Bars, std::less<>>;

// Limits the notes that one pack may make, since repeats let a few bytes ask for a great many.
class NoteBudget {
 public:
  static constexpr int kNotes = 200'000;

  // False once it has run out, which is reported the first time.
  bool spend(int notes, const Node& where, Decoder& decoder);
  bool is_spent() const { return left_ < 0; }

 private:
  int left_ = kNotes;
};

// "F#4" is 66.
std::optional<int> pitch_named(std::string_view name);

// These report the first mistake in the text, and then give nothing.
std::optional<Bars> read_notes(const Node& text, const Phrases& phrases, NoteBudget& budget,
                               Decoder& decoder);
std::optional<Bars> read_chords(const Node& text, NoteBudget& budget, Decoder& decoder);

}  // namespace emberdeep::music
