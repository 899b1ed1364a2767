#pragma once

#include <cstdint>
#include <string>

#include "model/run.hpp"

namespace emberdeep::ui {

// The state of the run that the music follows. Every screen's model has it, even one with no map.
struct Atmosphere {
  enum class Stage : std::uint8_t { Title, Floor, Boss, Escape, Victory, Death };

  Stage stage = Stage::Title;
  std::string act_id;
  std::string boss_id;    // Of the one that is being fought.
  std::string ending_id;  // Of a victory.
  Flame flame = Flame::Open;
  bool hunted = false;

  bool operator==(const Atmosphere&) const = default;
};

}  // namespace emberdeep::ui
