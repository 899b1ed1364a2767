#include "music/synth/instruments.hpp"

#include <array>

namespace emberdeep::music {
namespace {

// A string's overtones are a little sharp, and the high ones go first.
constexpr std::array kHarp{
    Timbre{{{{1, 0.8, 4.5}, {2, 0.42, 2.8}, {3.002, 0.22, 1.8}, {4.005, 0.11, 1.2}}}, 0.005F, 1.6F},
    Timbre{{{{5.01, 0.07, 0.8}, {6.02, 0.05, 0.6}, {8.04, 0.03, 0.4}, {10.07, 0.015, 0.25}}}}};

// Two tones that nearly agree make it shimmer, and one that fits no scale is the clapper.
constexpr std::array kBell{
    Timbre{{{{1, 0.6, 6}, {1.003, 0.2, 5}, {2, 0.2, 3}, {3, 0.09, 1.8}}}, 0.005F, 2.6F},
    Timbre{{{{4, 0.07, 1.2}, {5.4, 0.04, 0.45}, {6.8, 0.025, 0.3}, {8.9, 0.012, 0.2}}}}};

constexpr std::array kMarimba{
    Timbre{{{{1, 1, 1.7}, {2, 0.08, 0.7}, {4, 0.25, 0.4}, {9.9, 0.05, 0.1}}}, 0.005F, 1.2F}};

constexpr std::array kFlute{
    Timbre{{{{1, 0.45}, {2, 0.12}, {3, 0.05}, {4, 0.012}}}, 0.11F, 0.5F, 0, 0.004}};

constexpr std::array kViol{
    Timbre{{{{1, 0.36}, {2, 0.25}, {3, 0.16}, {4, 0.08}}}, 0.1F, 0.6F, 0, 0.0035},
    Timbre{{{{5, 0.06}, {6, 0.04}, {7, 0.02}, {8, 0.015}}}, 0.18F, 0.4F, 0, 0.0035}};

// One voice is flat and to the left, and a weaker one sharp and to the right. They drift in and out
// of step, but never cancel.
constexpr std::array kPad{
    Timbre{{{{0.999, 0.24}, {1.998, 0.07}, {2.997, 0.045}, {3.996, 0.012}}}, 0.9F, 2, -0.35F},
    Timbre{{{{1.002, 0.1}, {2.003, 0.12}, {3.005, 0.02}, {4.007, 0.025}}}, 1.2F, 2, 0.8F}};

// A skin's tones, as a kettledrum's are tuned, and the thud of the stick.
constexpr std::array kDrum{
    Timbre{{{{1, 1, 0.75}, {1.5, 0.4, 0.4}, {2, 0.3, 0.3}, {2.9, 0.15, 0.15}}}, 0.005F, 1.5F},
    Timbre{{{{3.6, 0.14, 0.08}, {4.7, 0.1, 0.06}, {6.3, 0.07, 0.05}, {9.1, 0.04, 0.03}}}}};

constexpr std::array kAnvil{
    Timbre{{{{1, 0.5, 1.6}, {2.76, 0.3, 0.6}, {4.07, 0.15, 0.35}, {5.4, 0.1, 0.2}}}, 0.005F, 2}};

}  // namespace

std::span<const Timbre> timbres_of(Instrument instrument) {
  constexpr EnumMap<Instrument, std::span<const Timbre>> kTimbres{
      {kHarp, kBell, kMarimba, kFlute, kViol, kPad, kDrum, kAnvil}};
  return kTimbres[instrument];
}

}  // namespace emberdeep::music
