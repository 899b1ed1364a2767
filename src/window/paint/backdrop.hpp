#pragma once

#include "ui/map_layer.hpp"

namespace emberdeep::window {

// A fire-lit hall, to stand behind screens that show no map. `taken` is the part that they hide.
ui::MapLayer backdrop(Size size, Rect taken);

}  // namespace emberdeep::window
