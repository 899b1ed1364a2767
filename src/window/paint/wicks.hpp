#pragma once

#include "ui/settings/theme.hpp"
#include "window/paint/motes.hpp"

namespace emberdeep::window {

// Each wick has a colour of light, and for those who cannot tell colours, sparks of its own.
struct WickLook {
  ui::Rgb colour;
  Motes::Path path{};
  Motes::Shape shape{};
};

WickLook look_of_wick(const ui::Theme& theme, const ui::Icon& wick);

}  // namespace emberdeep::window
