#pragma once

#include "base/result.hpp"
#include "store/save/save.hpp"

namespace emberdeep {

// Makes a world that was just read fit to play: rebuilds all that is not stored, and checks that
// the rest makes sense. `retuned` says that the content is not what it was saved with.
Failure restore_world(World& world, std::shared_ptr<const Content> content, bool retuned);

// Gives looks to the items that are newer than the save. That changes its hash, so it comes after
// any moves that are made again.
void admit_new_content(Save& save);

}  // namespace emberdeep
