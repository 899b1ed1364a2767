#pragma once

// A footprint is the cells that an ability or a thrown thing touches. It has a path (-), a point of
// impact, and an area (*) that is affected. Here @ aims at x, and the goblin g is in the way:
//
//   bolt               @--g..x...     stops at the first creature, and affects that cell
//   spot               @-----*...     passes over heads
//   beam               @*********     affects its whole path, out to its full range
//
//                      .....***..
//   spot, radius 1     @----***..     bursts where it lands
//                      .....***..
//
// A burst covers what could be seen from the point of impact, so a wall shelters what is behind it.

#include <vector>

#include "model/aim.hpp"

namespace emberdeep {

struct Footprint {
  std::vector<Point> path;  // What a missile crosses on its way.
  Point impact;             // Where it stops.
  std::vector<Point> area;  // Every cell that is affected.
};

// What `aim` touches when used from one cell on another. The rules and the targeting preview both
// call this, so they agree. `bodies` holds the cells where a creature would stop a bolt.
Footprint footprint(const BitGrid& clear, const BitGrid& bodies, Aim aim, Point from, Point target);

}  // namespace emberdeep
