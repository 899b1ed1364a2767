#pragma once

#include "game/world.hpp"

namespace emberdeep {

int score_of(const World& world);

}  // namespace emberdeep
