#pragma once

// A field of view is the cells that can be seen from one cell. On a grid there is no single right
// answer, since an eye and its target are squares and not points. What matters in play is symmetry:
// if the hero sees a monster, the monster sees the hero. Without it, there are places from which
// one can shoot and never be shot.
//
// There are two methods here, and a rule set picks one. Each file explains its own.

#include "base/local_mask.hpp"

namespace emberdeep {

// Both give the cells in line of sight within `radius`, walls included. `clear` holds the cells
// that sight passes through. Between clear cells, both are symmetric.
// A radius over kMaxRadius counts as kMaxRadius.

// Albert Ford's symmetric shadowcasting.
LocalMask shadowcast(const BitGrid& clear, Point eye, int radius);

// A Bresenham ray to each cell. A ray that is clear in either direction counts.
LocalMask cast_rays(const BitGrid& clear, Point eye, int radius);

}  // namespace emberdeep
