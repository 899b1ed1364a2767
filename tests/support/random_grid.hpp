#pragma once

#include <gtest/gtest.h>

#include <ostream>
#include <string>

#include "base/bit_grid.hpp"
#include "base/rng.hpp"

namespace emberdeep {

inline void PrintTo(Point p, std::ostream* out) {
  *out << '(' << p.x << ", " << p.y << ')';
}

inline void PrintTo(const BitGrid& grid, std::ostream* out) {
  bounds(grid.size()).for_each([&](Point p) {
    *out << (p.x == 0 ? "\n" : "") << (grid.has(p) ? '.' : '#');
  });
}

inline BitGrid grid_where(Size size, auto&& member) {
  BitGrid grid(size);
  bounds(size).for_each([&](Point p) { grid.set(p, member(p)); });
  return grid;
}

inline BitGrid random_grid(Rng& rng, Size size, int percent) {
  return grid_where(size, [&](Point /*cell*/) { return rng.percent(percent); });
}

// Widths on and around the edges of the words that a BitGrid is made of.
inline Size random_size(Rng& rng) {
  constexpr std::array kWidths{1, 2, 17, 63, 64, 65, 80, 127, 128, 129};
  const int width = rng.pick(kWidths);
  return {width, rng.between(1, 20)};
}

inline Point random_point(Rng& rng, Size size) {
  const int x = rng.below(size.width);
  return {x, rng.below(size.height)};
}

// Tries a property, written with GoogleTest's assertions, and names the first seed that fails.
inline void for_many_seeds(auto&& property) {
  constexpr std::uint64_t kSeeds = 100;
  for (std::uint64_t seed = 0; seed < kSeeds && !testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    Rng rng(seed);
    property(rng);
  }
}

}  // namespace emberdeep
