#include "music/synth/backdrop.hpp"

#include <algorithm>
#include <cmath>

namespace emberdeep::music {
namespace {

struct Span {
  float low = 0;
  float high = 0;
};

// A steady sound, made of noise through a band-pass filter.
struct Rush {
  float level = 0;
  Span hertz;
  float width = 1;    // The band's width, as a fraction of its pitch.
  float seconds = 1;  // How long a gust takes to rise.
};

// Short notes at random times.
struct Patter {
  float level = 0;
  Span hertz;
  Span gap;  // In seconds.
  Timbre timbre;
};

constexpr EnumMap<Murmur, Rush> kRushes{{
    Rush{0.022F, {240, 620}, 0.35F, 7},
    Rush{0.028F, {55, 105}, 0.8F, 4},
    Rush{0.006F, {650, 1100}, 0.7F, 0.3F},
    Rush{0.01F, {170, 330}, 1, 0.6F},
}};

// A bubble's pitch rises as it nears the surface, which is what makes a drip sound wet.
constexpr EnumMap<Murmur, Patter> kPatters{{
    Patter{},
    Patter{},
    Patter{0.03F, {420, 1300}, {0.04F, 0.4F}, {.partials = {{{1, 1, 0.14}}}, .glide = 5}},
    Patter{0.06F, {900, 2400}, {0.03F, 0.9F}, {{{{1, 1, 0.02}, {1.7, 1, 0.02}, {2.6, 1, 0.02}}}}},
    Patter{0.14F, {750, 1500}, {0.9F, 5.5F}, {.partials = {{{1, 1, 0.22}}}, .glide = 5}},
    Patter{0.06F, {390, 394}, {3, 10}, {{{{1, 1, 1.2}, {2.76, 0.5, 0.5}, {4.07, 0.2, 0.25}}}}},
}};

}  // namespace

bool Backdrop::is_silent() const {
  return !is_wanted() && voices_.empty() &&
         std::ranges::all_of(sources_.values, [](const Source& one) { return one.volume == 0; });
}

void Backdrop::add_to(Block block) {
  for (const Murmur murmur : kAll<Murmur>) {
    Source& source = sources_[murmur];
    source.volume = approach(source.volume, static_cast<float>(wanted_[murmur]) / 100, 2.5F);
    if (source.volume == 0 && source.gain == 0) continue;
    if (kRushes[murmur].level > 0) add_rush(murmur, source, block);
    if (kPatters[murmur].level > 0) add_patter(murmur, source);
  }
  for (Voice& voice : voices_) voice.add_to(block, 1);
  std::erase_if(voices_, [](const Voice& voice) { return voice.is_over(); });
}

void Backdrop::add_rush(Murmur murmur, Source& source, Block block) {
  const Rush& rush = kRushes[murmur];
  if (source.gust == source.gust_to) source.gust_to = random_.between(0, 1);
  source.gust = approach(source.gust, source.gust_to, rush.seconds);
  const float hertz = std::lerp(rush.hertz.low, rush.hertz.high, eased(source.gust));
  const auto rate = static_cast<float>(rate_);
  const float turn = 2 * std::sin(std::min(0.5F, static_cast<float>(kTwoPi) / 2 * hertz / rate));
  // A wider band lets more of the noise through, and this makes up for it.
  const float even = std::sqrt(6 * rush.width / turn) * turn;
  const float from = source.gain;
  source.gain = rush.level * source.volume * (0.6F + (0.4F * source.gust));

  // A state-variable filter for each ear, each with noise of its own, so the sound is all around.
  Ramp ramp(from, source.gain, block);
  const float kept = 1 - (turn * rush.width);
  Noise noise = noise_;
  Frame band = source.band;
  Frame low = source.low;
  for (Frame& frame : block) {
    low.add(turn, band);
    band.left = (kept * band.left) + (even * noise.next()) - (turn * low.left);
    band.right = (kept * band.right) + (even * noise.next()) - (turn * low.right);
    frame.add(ramp.next(), low);
  }
  noise_ = noise;
  source.band = band;
  source.low = low;
}

void Backdrop::add_patter(Murmur murmur, Source& source) {
  if (--source.wait > 0) return;
  const Patter& patter = kPatters[murmur];
  source.wait =
      static_cast<int>(random_.between(patter.gap.low, patter.gap.high) * kTicksPerSecond);
  const Stroke stroke{.hertz = random_.between(patter.hertz.low, patter.hertz.high),
                      .ticks = kTicksPerSecond,
                      .loudness = patter.level * source.volume * random_.between(0.3F, 1),
                      .pan = random_.between(-0.9F, 0.9F)};
  voices_.emplace_back(patter.timbre, stroke, rate_);
}

}  // namespace emberdeep::music
