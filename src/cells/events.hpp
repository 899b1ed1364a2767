#pragma once

// The way back from a frame to the model: what a click on a cell of the screen means.

#include <cstdint>
#include <optional>
#include <variant>

#include "cells/frame.hpp"
#include "ui/input/input.hpp"

namespace emberdeep::cells {

enum class Gesture : std::uint8_t { Hover, Click, RightClick, WheelUp, WheelDown };

struct Mouse {
  Gesture gesture{};
  Point at;  // In screen cells.
};

struct Resize {
  Size size;  // In screen cells.
};

// What a device with cells reports.
using DeviceEvent = std::variant<ui::Key, Mouse, Resize, ui::Paste>;

// `frame` is the one that the player was looking at.
ui::Input input_for(const Frame& frame, const DeviceEvent& event);

}  // namespace emberdeep::cells
