#pragma once

// Sparks, with no state to keep. Each mote lives the same short life over and over, so where it is
// follows from its number and the time alone, and stopping the clock stills them all.

#include "window/geometry.hpp"
#include "window/paint/brush.hpp"

namespace emberdeep::window {

struct Motes {
  enum class Path : std::uint8_t { Rising, Falling, Circling, Fleeing };
  enum class Shape : std::uint8_t { Speck, Cross, Streak };

  Point source;
  int count = 0;
  int reach = 0;  // In pixels.
  int dot = 1;
  ui::Rgb colour;
  Path path = Path::Rising;
  Shape shape = Shape::Speck;
  int seed = 0;
};

void paint_motes(Brush& brush, const Motes& motes, double seconds);

}  // namespace emberdeep::window
