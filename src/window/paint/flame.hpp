#pragma once

#include "window/paint/brush.hpp"

namespace emberdeep::window {

// From about -1 to 1, and never quite repeating.
double flicker(double seconds, int seed);

// A tongue of fire, `height` dots tall, standing on `base`.
void paint_flame(Brush& brush, Point base, int dot, int height, ui::Rgb colour, double seconds);

}  // namespace emberdeep::window
