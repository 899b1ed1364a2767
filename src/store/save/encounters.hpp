#pragma once

#include "game/game.hpp"
#include "protocol/encounters.hpp"

namespace emberdeep {

// Adds to `met` all that the hero now knows of, and counts the kills and uses among the events.
void note_encounters(Encounters& met, const World& world, const Events& events);

}  // namespace emberdeep
