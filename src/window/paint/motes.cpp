#include "window/paint/motes.hpp"

#include <numbers>

#include "base/hash.hpp"

namespace emberdeep::window {
namespace {

// A number from 0 to 1 that looks random, but is always the same for one seed.
double chance_of(int seed) {
  return static_cast<double>(scramble(seed) % 1024) / 1024;
}

// Where a mote is, as a fraction of its reach from the source.
Vec place_of_mote(Motes::Path path, double age, double pick) {
  const double angle = 2 * std::numbers::pi * pick;
  switch (path) {
    case Motes::Path::Rising:
      return {((pick - 0.5) * (0.3 + age)) + (0.06 * std::sin(angle + (7 * age))), -age};
    case Motes::Path::Falling:
      return {((pick - 0.5) * 2) + (0.08 * std::sin(angle + (5 * age))), (1.4 * age) - 0.9};
    case Motes::Path::Circling:
      return Vec{std::cos(angle + (3 * age)), 0.6 * std::sin(angle + (3 * age))} * 0.75;
    case Motes::Path::Fleeing:
      break;
  }
  return Vec{std::cos(angle), std::sin(angle)} * (0.2 + age);
}

}  // namespace

void paint_motes(Brush& brush, const Motes& motes, double seconds) {
  const int dot = motes.dot;
  for (int index = 0; index < motes.count; ++index) {
    const int seed = (motes.seed * 131) + index;
    const double lives = (seconds * (0.25 + (0.3 * chance_of(seed)))) + chance_of(seed + 7919);
    const double age = lives - std::floor(lives);
    const Vec place =
        place_of_mote(motes.path, age, chance_of((seed * 31) + static_cast<int>(lives))) *
        motes.reach;
    const Rect speck{motes.source.x + rounded(place.x), motes.source.y + rounded(place.y), dot,
                     dot};
    const Tint tint{blend(motes.colour, kWhite, rounded(50 * (1 - age))),
                    rounded(130 * std::min(4 * age, 1 - age))};
    brush.fill(speck, tint);
    if (motes.shape == Motes::Shape::Speck) continue;
    for (const Point way : kFourWays) {
      if (way.x == 0 || motes.shape == Motes::Shape::Cross)
        brush.fill(moved(speck, way * dot), {motes.colour, tint.opacity * 2 / 3});
    }
  }
}

}  // namespace emberdeep::window
