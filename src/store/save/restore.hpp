#pragma once

#include "base/result.hpp"
#include "store/save/save.hpp"

namespace emberdeep {

// Makes a world that was just read fit to play: rebuilds all that is not stored, and checks that
// the rest makes sense. `retuned` says that the content is not what it was saved with.
Failure restore_world(World& world, std::shared_ptr<const Content> content, bool retuned);

// Gives unidentified looks to kinds of item that are newer than the save. That changes the world's
// hash, so call it after the journal has been replayed.
void admit_new_content(Save& save);

}  // namespace emberdeep
