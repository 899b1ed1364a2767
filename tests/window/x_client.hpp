#pragma once

#include <cstdint>
#include <string>

#include "base/grid.hpp"

// The two things that xdotool cannot do. Xlib's macros stay in one file.
namespace emberdeep {

// As 0xRRGGBB. Empty if the window cannot be read just now.
Grid<std::uint32_t> read_pixels(const std::string& display, std::uint64_t window);

// What a window manager sends when the close button is pressed.
void press_close_button(const std::string& display, std::uint64_t window);

}  // namespace emberdeep
