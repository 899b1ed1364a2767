#pragma once

#include <span>
#include <string_view>

namespace emberdeep {

struct ReleasedIds {
  std::string_view section;
  std::string_view ids;  // With a space between each two.
};

// The ids of release 0.1.0, which its mods may name or override. The list never changes, and the
// game never drops or renames one. Terrain, statuses, elements and factions were built in then.
std::span<const ReleasedIds> released_ids();

bool was_released(std::string_view section, std::string_view id);

}  // namespace emberdeep
