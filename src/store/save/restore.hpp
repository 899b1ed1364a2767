#pragma once

#include "base/result.hpp"
#include "game/state/world.hpp"

namespace emberdeep {

// Makes a world that was just read fit to play: rebuilds all that is not stored, and checks that
// the rest makes sense. `retuned` says that the content is not what it was saved with.
Failure restore_world(World& world, std::shared_ptr<const Content> content, bool retuned);

}  // namespace emberdeep
