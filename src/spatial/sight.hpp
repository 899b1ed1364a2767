#pragma once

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
