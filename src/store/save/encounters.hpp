#pragma once

#include "game/game.hpp"
#include "protocol/encounters.hpp"

namespace emberdeep {

// Adds what the hero knows of now, and did in the step that gave these events.
void note_encounters(Encounters& met, const World& world, const Events& events);

}  // namespace emberdeep
