#pragma once

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <span>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "assets/embedded.hpp"
#include "music/mixer.hpp"

namespace emberdeep::music {

// A twelfth of the game's rate. It keeps the pitch of every note and nearly all the power, as
// Levels.AreTheSameAtTheGamesRate shows, for a twelfth of the time.
inline constexpr int kQuickRate = 4000;

using Frames = std::vector<Frame>;
using Excerpt = std::span<const Frame>;

inline Library loaded(const std::vector<Pack>& packs) {
  Result<Library> library = load_music(packs);
  if (!library) throw std::runtime_error(library.error().message);
  return std::move(*library);
}

inline const Library& built_in() {
  static const Library library = loaded({embedded_folder("music")});
  return library;
}

inline Frames hear(Mixer& mixer, double seconds, int rate = kQuickRate) {
  Frames frames(static_cast<std::size_t>(seconds * rate));
  mixer.render(frames);
  return frames;
}

inline Frames hear(const Programme& programme, double seconds, int rate = kQuickRate) {
  Mixer mixer(rate);
  mixer.follow(programme);
  return hear(mixer, seconds, rate);
}

inline Excerpt between(const Frames& frames, double from, double to, int rate = kQuickRate) {
  return Excerpt(frames).subspan(static_cast<std::size_t>(from * rate),
                                 static_cast<std::size_t>((to - from) * rate));
}

inline double seconds_of(const Piece& piece) {
  return static_cast<double>(piece.length) / kTicksPerSecond;
}

inline constexpr double kLeadInSeconds = 1.0 * Performance::kLeadIn / kTicksPerSecond;

// In decibels below full scale, but for `jolt`.
struct Levels {
  double rms = 0;
  double left = 0;
  double right = 0;
  double peak = 0;
  double jolt = 0;  // The sharpest bend in the wave, which is what a click is.
};

inline Levels levels_of(Excerpt frames) {
  double left = 0;
  double right = 0;
  double peak = 0;
  double jolt = 0;
  const Frame* const first = frames.data();
  const Frame* const end = first + frames.size();
  for (const Frame* at = first; at != end; ++at) {
    const double one = at->left * at->left;
    const double other = at->right * at->right;
    left += one;
    right += other;
    peak = std::max(peak, one > other ? one : other);
    const double bend = at - first < 2 ? 0 : at->left - (2 * at[-1].left) + at[-2].left;
    jolt = std::max(jolt, bend * bend);
  }
  const auto decibels = [](double power) { return 10 * std::log10(power + 1e-20); };
  const auto count = static_cast<double>(frames.size());
  return {decibels((left + right) / (2 * count)), decibels(left / count), decibels(right / count),
          decibels(peak), std::sqrt(jolt)};
}

inline auto within(double low, double high) {
  return testing::AllOf(testing::Ge(low), testing::Le(high));
}

// A piece, as the game would play it.
struct Played {
  std::string name;
  Programme programme;
  bool follows_mood = false;

  const Piece& piece() const { return *programme.piece; }
  Programme in(Mood mood) const { return {programme.piece, programme.murmurs, mood}; }
};

inline std::vector<Played> every_piece() {
  std::vector<Played> all;
  const auto add = [&](const std::string& name, const Situation& situation, bool follows_mood) {
    all.push_back({name, programme_for(situation, built_in()), follows_mood});
  };
  const auto& shelves = built_in().shelves;
  add("stage.title", {Occasion::Title}, false);
  for (const auto& [id, piece] : shelves[Shelf::Act]) add("act." + id, {Occasion::Floor, id}, true);
  for (const auto& [id, piece] : shelves[Shelf::Boss]) {
    add("boss." + id, {Occasion::Boss, id, id}, true);
  }
  add("stage.escape", {Occasion::Escape, "forge"}, true);
  add("stage.death", {Occasion::Death}, false);
  for (const auto& [id, piece] : shelves[Shelf::Ending]) {
    add("ending." + id, {.occasion = Occasion::Victory, .ending_id = id}, false);
  }
  return all;
}

inline constexpr Mood kFullest{Flame::High, true};

}  // namespace emberdeep::music
