#pragma once

// A section is the first word of a header in a content file: "monster" in [monster.rat].

#include <span>
#include <string_view>

namespace emberdeep {

inline constexpr std::string_view kDungeonSection = "dungeon";

// The words that may begin a table's header: "monster", "potion", "dungeon".
std::span<const std::string_view> content_sections();

// False of [dungeon] and [mod], which are one table each.
bool has_ids(std::string_view section);

}  // namespace emberdeep
