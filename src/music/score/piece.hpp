#pragma once

#include <cstdint>
#include <vector>

#include "base/enums.hpp"

namespace emberdeep::music {

// Notes start and fades move on a tick, so that music is the same at any sample rate.
inline constexpr int kTicksPerSecond = 200;

enum class Instrument : std::uint8_t { Harp, Bell, Marimba, Flute, Viol, Pad, Drum, Anvil };
constexpr auto names(Instrument /*tag*/) {
  return words("harp", "bell", "marimba", "flute", "viol", "pad", "drum", "anvil");
}

// When a part is heard: always, from some height of the flame upwards, or while the hero is hunted.
enum class Layer : std::uint8_t { Always, Low, Open, High, Hunted };
constexpr auto names(Layer /*tag*/) {
  return words("always", "low", "open", "high", "hunted");
}

struct Note {
  int start = 0;  // In ticks.
  int length = 0;
  int pitch = 0;  // In semitones, with middle C at 60.
  Instrument instrument{};
  Layer layer{};
  float loudness = 1;
  float pan = 0;  // From -1 on the left to 1 on the right.
};

// A piece as it is played, with every repeat written out.
struct Piece {
  std::vector<Note> notes;  // In the order that they start.
  int length = 1;           // In ticks.
  bool loops = true;
};

// One strand of a place's ambience.
enum class Murmur : std::uint8_t { Wind, Rumble, Water, Fire, Drips, Hammers };
constexpr auto names(Murmur /*tag*/) {
  return words("wind", "rumble", "water", "fire", "drips", "hammers");
}

// The volume of each, from 0 to 100.
using Murmurs = EnumMap<Murmur, int>;

}  // namespace emberdeep::music
