#pragma once

// Chooses which part of a large floor a small screen shows.
//
// Centring on the hero would move every cell with every step, which tires the eye and floods a
// slow line. So the camera keeps still for as long as all that is in sight stays on screen, and
// only then jumps to put the hero in the middle again:
//
//   |   (  @  )     |      |        (  @  )|      |    (  @  )    |
//        still                   still               it jumped

#include <optional>

#include "ui/model/map.hpp"

namespace emberdeep::cells {

class SteadyCamera {
 public:
  // The map cell to show at the corner of an area of this size. A cursor is followed before sight.
  Point aim(const ui::MapModel& map, Size room);

 private:
  Point origin_;
  std::optional<int> visit_;
};

}  // namespace emberdeep::cells
