#pragma once

#include <optional>
#include <vector>

#include "protocol/score_line.hpp"
#include "protocol/view.hpp"

namespace emberdeep {

struct FloorVisited {
  int depth = 1;
  ActKind act;
  std::optional<RouteKind> route;
  int turns = 0;
};

// What the rules tell of a run once it is over, and there is nothing left to hide.
struct Epilogue {
  std::vector<ScoreLine> score;
  std::vector<FloorVisited> floors;  // Shallowest first.
  // The last floor with all its ground, monsters and items, each named. The monsters have no odds.
  View revealed;
};

}  // namespace emberdeep
