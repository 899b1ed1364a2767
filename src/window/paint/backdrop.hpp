#pragma once

#include "ui/model/map.hpp"

namespace emberdeep::window {

// A fire-lit hall, to stand behind screens that show no map. `taken` is the part that they hide.
ui::MapModel backdrop(Size size, Rect taken);

}  // namespace emberdeep::window
