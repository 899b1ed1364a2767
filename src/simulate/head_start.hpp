#pragma once

// A run that starts on floor 9 needs a hero who could have got there. A table of gear for each
// depth would go stale with every change of balance, and know nothing of mods. So the bot plays the
// floors above, unseen, and the player takes over the hero that it made.

#include "game/game.hpp"

namespace emberdeep::simulation {

// As `new_world`, but on the floor `setup.depth`, if that is set.
World starting_world(const std::shared_ptr<const Content>& content, const RunSetup& setup);

}  // namespace emberdeep::simulation
