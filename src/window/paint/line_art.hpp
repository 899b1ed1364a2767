#pragma once

#include <vector>

#include "base/geometry.hpp"

namespace emberdeep::window {

// The rectangles that draw a line character out to the very edges of a cell, where a
// font's own would leave gaps. Empty for any other character.
std::vector<Rect> line_art(char32_t code, Rect cell);

}  // namespace emberdeep::window
