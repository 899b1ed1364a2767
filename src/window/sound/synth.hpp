#pragma once

// Sounds made from numbers, so that the game ships no recordings.
//
// A sound is a few notes added together. Each note is a simple wave, or muffled noise, whose pitch
// slides while its loudness rises at once and then dies away. A falling slide sounds like a thud,
// and a rising one like a bubble.

#include <cstdint>
#include <vector>

#include "base/enums.hpp"

namespace emberdeep::window {

enum class Sound : std::uint8_t {
  Hit,
  Dodge,
  Miss,
  Hurt,
  Kill,
  Pickup,
  Potion,
  Spell,
  Door,
  Stairs,
  LowHealth,
  Death,
  Victory
};
constexpr auto names(Sound /*tag*/) {
  return words("hit", "dodge", "miss", "hurt", "kill", "pickup", "potion", "spell", "door",
               "stairs", "low_health", "death", "victory");
}

inline constexpr int kSampleRate = 44'100;

// One channel, quiet enough that a few can be mixed without clipping.
std::vector<float> synthesise(Sound sound);

}  // namespace emberdeep::window
