#pragma once

#include "window/paint/brush.hpp"
#include "window/paint/raster.hpp"
#include "window/paint/tileset.hpp"

namespace emberdeep::window {

// The title's painting, which lies behind every screen that has no map. `veil` darkens it.
void paint_scenery(Brush& brush, Raster& raster, const Tileset& tileset, Size window, int veil,
                   double seconds);

}  // namespace emberdeep::window
