#pragma once

#include <vector>

#include "game/state/world.hpp"
#include "protocol/score_line.hpp"

namespace emberdeep {

int score_of(const World& world);

// The parts of the score, leaving out those worth no points.
std::vector<ScoreLine> score_lines(const World& world);

}  // namespace emberdeep
