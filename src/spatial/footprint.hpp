#pragma once

#include <vector>

#include "model/aim.hpp"

namespace emberdeep {

struct Footprint {
  std::vector<Point> path;  // What a missile crosses on its way.
  Point impact;
  std::vector<Point> area;  // Every cell that is affected.
};

// What `aim` touches when used from one cell on another. The rules and the targeting preview both
// call this, so they agree. `bodies` holds the cells where a creature would stop a bolt.
Footprint footprint(const BitGrid& clear, const BitGrid& bodies, Aim aim, Point from, Point target);

}  // namespace emberdeep
