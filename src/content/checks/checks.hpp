#pragma once

#include "content/checks/place.hpp"

// Reading a file checks each key by itself. These checks find the mistakes that involve several
// keys or definitions, such as a gap between two acts. The rules rely on them, and check nothing
// again.
namespace emberdeep::checks {

inline constexpr int kLargestRoll = 10'000;  // No percentage of such a roll can overflow.
inline constexpr int kLargestGroup = 20;
inline constexpr std::size_t kLongestPhrase = 64;
inline constexpr std::size_t kLongestLore = 400;

// The other checks cannot run without the terrains, elements and factions that the code names.
bool has_built_ins(const Audit& audit);

void check_physics(const Audit& audit);
void check_definitions(const Audit& audit);
void check_dungeon(const Audit& audit);
void check_prefabs(const Audit& audit);
void check_effects(const Audit& audit);
void check_recursion(const Audit& audit);

void check_length(const std::string& text, const Place& place, std::size_t limit);

// For a terrain that may be laid on a floor where anything could be standing.
void require_layable(const Audit& audit, Terrain terrain, const Place& place);

void check_prizes(const Audit& audit, const std::vector<Prize>& prizes, const Place& place);
bool is_ember(const Audit& audit, ItemKind kind);

}  // namespace emberdeep::checks
