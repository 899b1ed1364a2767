#include "window/sound/synth.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "base/rng.hpp"

namespace emberdeep::window {
namespace {

enum class Timbre : std::uint8_t {
  Pure,
  Bell,   // With an overtone that dies first.
  Reed,   // With odd harmonics.
  Breath  // Noise, muffled above the pitch.
};

// It slides from one pitch to another as it dies away.
struct Note {
  Timbre timbre;
  double start;  // In seconds.
  double length;
  double from;  // In hertz.
  double to;
  double loudness = 1;
  double attack = 0.004;
};

std::vector<Note> melody(Timbre timbre, double gap, double length,
                         std::initializer_list<double> pitches) {
  std::vector<Note> notes;
  for (const double pitch : pitches) {
    notes.push_back({timbre, gap * static_cast<double>(notes.size()), length, pitch, pitch, 0.6});
  }
  return notes;
}

std::vector<Note> score_of(Sound sound) {
  using enum Timbre;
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
  }
  return {};
}

double tone(Timbre timbre, double phase, double left) {
  if (timbre == Timbre::Bell) return (0.8 * std::sin(phase)) + (0.3 * left * std::sin(2 * phase));
  if (timbre == Timbre::Pure) return std::sin(phase);
  return std::sin(phase) + (std::sin(3 * phase) / 4) + (std::sin(5 * phase) / 10);
}

void play_into(std::vector<float>& samples, const Note& note, Rng& rng) {
  constexpr double kHeadroom = 0.22;
  const auto first = static_cast<std::size_t>(note.start * kSampleRate);
  const auto count = static_cast<int>(note.length * kSampleRate);
  samples.resize(std::max(samples.size(), first + count));
  double phase = 0;
  double noise = 0;
  for (int i = 0; i < count; ++i) {
    const double progress = static_cast<double>(i) / count;
    const double pitch = note.from * std::pow(note.to / note.from, progress);
    const double turn = 2 * std::numbers::pi * pitch / kSampleRate;
    phase += turn;
    noise += turn / (1 + turn) * ((rng.between(-1000, 1000) / 500.0) - noise);
    const double left = 1 - progress;
    // Rising from nothing and falling to nothing leaves no click at either end.
    const double envelope = std::min(1.0, i / (note.attack * kSampleRate)) * left * left;
    const double wave = note.timbre == Timbre::Breath ? noise : tone(note.timbre, phase, left);
    samples[first + i] += static_cast<float>(kHeadroom * note.loudness * envelope * wave);
  }
}

}  // namespace

std::vector<float> synthesise(Sound sound) {
  std::vector<float> samples;
  Rng rng(0, name_of(sound));
  for (const Note& note : score_of(sound)) play_into(samples, note, rng);
  return samples;
}

}  // namespace emberdeep::window
