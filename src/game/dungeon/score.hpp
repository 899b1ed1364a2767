#pragma once

#include "game/state/world.hpp"

namespace emberdeep {

int score_of(const World& world);

}  // namespace emberdeep
