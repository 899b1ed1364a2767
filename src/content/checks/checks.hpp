#pragma once

#include "content/checks/place.hpp"

// What reading the keys one by one cannot see. The rules rely on all that these establish.
namespace emberdeep::checks {

inline constexpr int kLargestRoll = 10'000;  // So that no percentage of one can overflow.
inline constexpr int kLargestGroup = 20;

void check_definitions(const Audit& audit);
void check_dungeon(const Audit& audit);
void check_prefabs(const Audit& audit);
void check_effects(const Audit& audit);
void check_recursion(const Audit& audit);

bool is_ember(const Audit& audit, ItemKind kind);

}  // namespace emberdeep::checks
