#pragma once

#include <optional>
#include <string>
#include <vector>

#include "protocol/catalogue.hpp"
#include "protocol/epilogue.hpp"

// The words for a build and a route, which the screens and the written account share.

namespace emberdeep {

struct FamilyOfBoons {
  std::optional<FamilyKind> family;  // A mod's boon may have none.
  std::vector<BoonKind> boons;
};

// The largest family first, and in each the order in which they were taken.
std::vector<FamilyOfBoons> by_family(const std::vector<BoonKind>& boons,
                                     const Catalogue& catalogue);

std::string family_name(std::optional<FamilyKind> family, const Catalogue& catalogue);

// "tidecaller (keystone)".
std::string boon_label(const BoonEntry& boon);

// "vow 2, dusk".
std::string vow_label(const VowEntry& vow);

// Those that are kept at a level, lowest first.
std::vector<const VowEntry*> vows_kept(int level, const Catalogue& catalogue);

// "Floor 3, the Cellars: drowned gallery, 410 turns".
std::string floor_label(const FloorVisited& floor, const Catalogue& catalogue);

}  // namespace emberdeep
