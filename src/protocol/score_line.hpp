#pragma once

#include <string>

namespace emberdeep {

struct ScoreLine {
  std::string reason;  // "12 floors reached"
  int points = 0;

  bool operator==(const ScoreLine&) const = default;
};

}  // namespace emberdeep
