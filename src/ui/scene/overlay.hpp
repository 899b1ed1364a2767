#pragma once

#include <optional>
#include <vector>

#include "base/geometry.hpp"
#include "ui/model/map.hpp"

namespace emberdeep::ui {

// What a screen adds to the map.
struct Overlay {
  std::optional<Point> cursor;
  std::vector<Point> path;
  std::vector<Point> blast;
  std::vector<Point> range;
  std::vector<Caption> captions;
};

}  // namespace emberdeep::ui
