#pragma once

#include "base/fields.hpp"

namespace emberdeep::play {

// What the window remembers from one launch to the next.
struct WindowPreferences {
  static constexpr Between kSides{0, 16'384};
  static constexpr Between kZooms{-8, 4};

  int width = 0;  // With either at 0, the display decides.
  int height = 0;
  bool full_screen = false;
  int zoom = 0;  // In steps from the largest tiles that show all that is in sight.
  bool tiles = true;

  static void fields(auto& self, auto& field) {
    field("width", self.width, kSides);
    field("height", self.height, kSides);
    field("full_screen", self.full_screen);
    field("zoom", self.zoom, kZooms);
    field("tiles", self.tiles);
  }
  bool operator==(const WindowPreferences&) const = default;
};

}  // namespace emberdeep::play
