#pragma once

#include "content/checks/place.hpp"

// What reading the keys one by one cannot see. The rules rely on all that these establish.
namespace emberdeep::checks {

inline constexpr int kLargestRoll = 10'000;  // So that no percentage of one can overflow.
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
