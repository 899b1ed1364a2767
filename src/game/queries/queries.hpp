#pragma once

#include <functional>
#include <vector>

#include "game/world.hpp"
#include "protocol/queries.hpp"

namespace emberdeep {

// Shallowest first.
std::vector<FloorMemory> other_floors_of(const World& world);

// Tries the item on a copy of the hero, so that the answer is the rules' own.
EquipPreview equip_preview_of(const World& world, const SeenItem& item);

// Answers about whichever world `current` gives at the time, or with nothing if that is null.
Queries queries_of(const std::function<const World*()>& current);

}  // namespace emberdeep
