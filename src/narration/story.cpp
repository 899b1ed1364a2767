#include "narration/story.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/algorithms.hpp"
#include "base/text.hpp"

namespace emberdeep {

std::vector<FamilyOfBoons> by_family(const std::vector<BoonKind>& boons,
                                     const Catalogue& catalogue) {
  std::vector<FamilyOfBoons> groups;
  for (const BoonKind boon : boons) {
    const std::optional<FamilyKind> family = catalogue.boons[boon].family;
    FamilyOfBoons* group = find_by(groups, &FamilyOfBoons::family, family);
    (group != nullptr ? *group : groups.emplace_back(FamilyOfBoons{family})).boons.push_back(boon);
  }
  std::ranges::sort(groups, {}, [](const FamilyOfBoons& group) {
    return std::pair(-count_of(group.boons), group.family);
  });
  return groups;
}

std::string family_name(std::optional<FamilyKind> family, const Catalogue& catalogue) {
  return family ? catalogue.families[*family].name : "no family";
}

std::string boon_label(const BoonEntry& boon) {
  return boon.name + (boon.keystone ? " (keystone)" : "");
}

std::string vow_label(const VowEntry& vow) {
  return fmt::format("vow {}, {}", vow.level, vow.name);
}

std::vector<const VowEntry*> vows_kept(int level, const Catalogue& catalogue) {
  std::vector<const VowEntry*> kept;
  for (const VowEntry& vow : catalogue.vows) {
    if (vow.level <= level) kept.push_back(&vow);
  }
  std::ranges::sort(kept, {}, [](const VowEntry* vow) { return std::tie(vow->level, vow->id); });
  return kept;
}

std::string floor_label(const FloorVisited& floor, const Catalogue& catalogue) {
  return fmt::format("Floor {}, {}: {}{}", floor.depth, catalogue.acts[floor.act].name,
                     floor.route ? catalogue.routes[*floor.route].name + ", " : "",
                     counted(floor.turns, "turn"));
}

}  // namespace emberdeep
