#pragma once

// Sounds made from numbers, so that the game ships no recordings.
//
// A sound is a few slides added together. Each is a simple wave, or muffled noise, whose pitch
// slides while its loudness rises at once and then dies away. A falling slide sounds like a thud,
// and a rising one like a bubble.

#include <cstdint>
#include <vector>

#include "base/enums.hpp"
#include "music/synth/signal.hpp"

namespace emberdeep::music {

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
  Victory,
  Step,
  FlameUp,
  FlameDown,
  Boon,
  WindUp,
  Boss,
  Ember,
  MenuMove,
  MenuAccept,
  MenuBack,
  MenuRefuse,
  MenuOpen
};
constexpr auto names(Sound /*tag*/) {
  return words("hit", "dodge", "miss", "hurt", "kill", "pickup", "potion", "spell", "door",
               "stairs", "low_health", "death", "victory", "step", "flame_up", "flame_down", "boon",
               "wind_up", "boss", "ember", "menu_move", "menu_accept", "menu_back", "menu_refuse",
               "menu_open");
}

struct Cue {
  Sound sound{};
  float pan = 0;  // From -1 on the left to 1 on the right.

  bool operator==(const Cue&) const = default;
};

struct Slide {
  enum class Wave : std::uint8_t {
    Pure,
    Bell,   // With an overtone that dies first.
    Reed,   // With odd harmonics.
    Breath  // Noise, muffled above the pitch.
  };

  Wave wave{};
  double start = 0;  // In seconds.
  double length = 0;
  double from = 0;  // In hertz.
  double to = 0;
  double loudness = 1;
  double attack = 0.004;
};

// One sound, as it plays.
class Effect {
 public:
  // `random` makes the sounds that come most often a little different each time.
  Effect(Cue cue, Noise& random, int rate);

  void add_to(Block block, Ramp gain);
  bool is_over() const;

  // Whether the cue repeats this sound, on the same side, so soon that it would only make it
  // louder.
  bool covers(Cue cue) const;

 private:
  struct Sliding {
    Slide slide;
    int at = 0;  // In samples from its start.
    int count = 0;
    double pace = 0;  // Radians for each sample.
    double bend = 1;
    double phase = 0;
    double noise = 0;
  };

  double next_sample(Sliding& sliding);

  Cue cue_;
  int rate_;
  int age_ = 0;  // In ticks.
  std::vector<Sliding> slides_;
  Noise noise_;
};

}  // namespace emberdeep::music
