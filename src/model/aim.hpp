#pragma once

#include <cstdint>

#include "base/fields.hpp"
#include "base/local_mask.hpp"

namespace emberdeep {

enum class Shape : std::uint8_t {
  Self,     // The user; with a radius, everything around the user instead.
  Bolt,     // Flies to the target, and stops at the first creature.
  Beam,     // Passes through creatures, out to its full range.
  Spot,     // Lands on the target, over any heads.
  Nearest,  // A spot that picks the nearest enemy in view by itself.
};
constexpr auto names(Shape /*tag*/) {
  return words("self", "bolt", "beam", "spot", "nearest");
}

// Which cells an ability or item touches.
struct Aim {
  Shape shape = Shape::Self;
  int range = kMaxRadius;  // In steps.
  int radius = 0;          // Of the burst where it lands.

  bool needs_target() const { return shape != Shape::Self && shape != Shape::Nearest; }
  bool touches_user_alone() const { return shape == Shape::Self && radius == 0; }

  static void fields(auto& self, auto& field) {
    field("aim", self.shape);
    field("range", self.range, Between{1, kMaxRadius});
    field("radius", self.radius, Between{0, kMaxRadius});
  }
  bool operator==(const Aim&) const = default;
};

}  // namespace emberdeep
