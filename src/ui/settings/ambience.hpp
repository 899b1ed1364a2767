#pragma once

#include "base/fields.hpp"

namespace emberdeep::ui {

// How much a front end that can move and make sounds should do so.
struct Ambience {
  static constexpr Between kVolumes{0, 100};

  bool motion = true;
  int volume = 70;  // Of effects.
  int music = 60;   // Its volume, and that of each act's background sound.
  bool mute = false;
  bool operator==(const Ambience&) const = default;
};

}  // namespace emberdeep::ui
