#include "music/synth/effects.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>

namespace emberdeep::music {
namespace {

std::vector<Slide> melody(Slide::Wave wave, double gap, double length,
                          std::initializer_list<double> pitches, double loudness = 0.6) {
  std::vector<Slide> slides;
  for (const double pitch : pitches) {
    slides.push_back(
        {wave, gap * static_cast<double>(slides.size()), length, pitch, pitch, loudness});
  }
  return slides;
}

std::vector<Slide> slides_of(Sound sound) {
  using enum Slide::Wave;
  switch (sound) {
    case Sound::Hit:
      return {{Pure, 0, 0.12, 240, 90}, {Breath, 0, 0.07, 3200, 900, 0.7}};
    case Sound::Dodge:
      return {{Breath, 0, 0.14, 900, 4200, 0.5, 0.05}, {Bell, 0.04, 0.1, 1320, 1480, 0.2}};
    case Sound::Miss:
      return {{Breath, 0, 0.16, 1800, 350, 0.6, 0.05}};
    case Sound::Hurt:
      return {{Reed, 0, 0.2, 170, 75}, {Breath, 0, 0.1, 1100, 300, 0.7}};
    case Sound::Kill:
      return {{Reed, 0.04, 0.24, 392, 98, 0.6}, {Breath, 0.04, 0.28, 1500, 150, 0.6}};
    case Sound::Pickup:
      return melody(Bell, 0.06, 0.18, {784, 1175});
    case Sound::Potion:
      return {{Pure, 0, 0.08, 280, 520, 0.7},
              {Pure, 0.09, 0.08, 340, 640, 0.7},
              {Pure, 0.18, 0.12, 420, 860, 0.7}};
    case Sound::Spell:
      return {{Bell, 0, 0.32, 440, 1320, 0.5, 0.04}, {Pure, 0.03, 0.32, 660, 1980, 0.3, 0.04}};
    case Sound::Door:
      return {{Reed, 0, 0.13, 105, 150, 0.35, 0.03}, {Bell, 0.12, 0.09, 130, 85, 0.8}};
    case Sound::Stairs:
      return melody(Bell, 0.1, 0.2, {392, 330, 262, 196});
    case Sound::LowHealth:
      return {{Bell, 0.15, 0.15, 98, 62, 1.2}, {Bell, 0.35, 0.2, 87, 55}};
    case Sound::Death:
      return melody(Reed, 0.24, 0.75, {294, 262, 233, 220, 147});
    case Sound::Victory:
      return melody(Bell, 0.13, 0.8, {392, 523, 659, 784, 659, 784, 1047});
    case Sound::Step:
      return {{Breath, 0, 0.07, 700, 220, 0.3, 0.008}, {Pure, 0, 0.05, 130, 80, 0.1}};
    case Sound::FlameUp:
      return {{Breath, 0, 0.42, 250, 1900, 0.8, 0.14}, {Pure, 0.04, 0.34, 147, 294, 0.3, 0.08}};
    case Sound::FlameDown:
      return {{Breath, 0, 0.32, 1500, 160, 0.5, 0.03}, {Pure, 0, 0.28, 294, 147, 0.2, 0.03}};
    case Sound::Boon:
      return melody(Bell, 0.09, 0.8, {440, 587, 880, 1175}, 0.45);
    case Sound::WindUp:
      return {{Reed, 0, 0.45, 110, 247, 1.1, 0.3}, {Breath, 0, 0.45, 400, 2600, 1, 0.3}};
    case Sound::Boss:
      return {{Bell, 0, 0.5, 120, 50, 0.9},
              {Reed, 0.05, 1.8, 73.4, 73.4, 0.6, 0.15},
              {Reed, 0.05, 1.8, 110, 110, 0.45, 0.25},
              {Bell, 0, 1.6, 294, 294, 0.35}};
    case Sound::Ember:  // The motif that runs through the music.
      return melody(Bell, 0.19, 1.1, {587, 880, 784, 1047, 880}, 0.5);
    case Sound::MenuMove:
      return {{Pure, 0, 0.04, 880, 830, 0.18}};
    case Sound::MenuAccept:
      return melody(Bell, 0.05, 0.12, {587, 880}, 0.3);
    case Sound::MenuBack:
      return melody(Bell, 0.05, 0.1, {587, 440}, 0.25);
    case Sound::MenuRefuse:
      return melody(Reed, 0.09, 0.08, {165, 147}, 0.35);
    case Sound::MenuOpen:
      return {{Breath, 0, 0.12, 700, 2400, 0.2, 0.04}, {Bell, 0.03, 0.14, 587, 587, 0.2}};
  }
  return {};
}

// How far a sound's pitch and loudness may vary, as a fraction of them.
float variety_of(Sound sound) {
  using enum Sound;
  if (sound == Step) return 0.25F;
  return EnumSet<Sound>{Hit, Dodge, Miss, Hurt, Kill, Door}.has(sound) ? 0.06F : 0;
}

// The least gap between two of one sound. Auto-travel steps far faster than footsteps should sound.
int ticks_between(Sound sound) {
  return kTicksPerSecond / (sound == Sound::Step ? 6 : 25);
}

double tone(Slide::Wave wave, double phase, double left) {
  const double sine = std::sin(phase);
  if (wave == Slide::Wave::Pure) return sine;
  if (wave == Slide::Wave::Bell) return (0.8 * sine) + (0.3 * left * std::sin(2 * phase));
  // This is sin(x) + sin(3x) / 4 + sin(5x) / 10.
  return sine * (2.25 - (sine * sine * (3 - (1.6 * sine * sine))));
}

}  // namespace

Effect::Effect(Cue cue, Noise& random, int rate)
    : cue_(cue), rate_(rate), noise_(static_cast<std::uint32_t>(random.between(0, 1e6F))) {
  const double pitch = 1 + (variety_of(cue.sound) * random.next());
  const double loudness = 1 + (variety_of(cue.sound) * random.next());
  for (Slide slide : slides_of(cue.sound)) {
    slide.loudness *= loudness;
    const auto count = static_cast<int>(slide.length * rate);
    slides_.push_back({.slide = slide,
                       .at = -static_cast<int>(slide.start * rate),
                       .count = count,
                       .pace = kTwoPi * slide.from * pitch / rate,
                       .bend = std::pow(slide.to / slide.from, 1.0 / count)});
  }
}

bool Effect::covers(Cue cue) const {
  return cue.sound == cue_.sound && (cue.pan < 0) == (cue_.pan < 0) &&
         (cue.pan > 0) == (cue_.pan > 0) && age_ < ticks_between(cue.sound);
}

double Effect::next_sample(Sliding& sliding) {
  constexpr double kHeadroom = 0.22;
  const int at = sliding.at++;
  if (at < 0 || at >= sliding.count) return 0;
  const Slide& slide = sliding.slide;
  const double pace = sliding.pace *= sliding.bend;
  const double left = 1 - (static_cast<double>(at) / sliding.count);
  // Rising from nothing and falling to nothing leaves no click at either end.
  const double envelope = std::min(1.0, at / (slide.attack * rate_)) * left * left;
  const double wave = slide.wave == Slide::Wave::Breath
                          ? sliding.noise +=
                            pace / (1 + pace) * ((2 * noise_.next()) - sliding.noise)
                          : tone(slide.wave, sliding.phase += pace, left);
  return kHeadroom * slide.loudness * envelope * wave;
}

bool Effect::is_over() const {
  return slides_.empty() && age_ >= ticks_between(cue_.sound);
}

void Effect::add_to(Block block, Ramp gain) {
  const Frame gains = placed_at(cue_.pan);
  for (Frame& frame : block) {
    double sample = 0;
    for (Sliding& sliding : slides_) sample += next_sample(sliding);
    frame.add(static_cast<float>(sample) * gain.next(), gains);
  }
  ++age_;
  std::erase_if(slides_, [](const Sliding& sliding) { return sliding.at >= sliding.count; });
}

}  // namespace emberdeep::music
