#include "content/content.hpp"

namespace emberdeep {

int Content::last_depth() const {
  int last = 0;
  for (const ActDef& act : acts) last = std::max(last, act.last_depth);
  return last;
}

ActKind Content::act_at(int depth) const {
  const auto found = std::ranges::find_if(
      acts, [&](const ActDef& act) { return depth >= act.first_depth && depth <= act.last_depth; });
  assert(found != acts.end());
  return {static_cast<int>(found - acts.begin())};
}

int Content::monster_weight(MonsterKind kind, int depth) const {
  return monsters[kind].rarity.weight_at(depth, kind, acts[act_at(depth)].monsters);
}

int Content::highest_vow() const {
  int highest = 0;
  for (const VowDef& vow : vows) highest = std::max(highest, vow.level);
  return highest;
}

std::optional<EndingKind> Content::ending_at(Terrain site) const {
  const std::vector<EndingKind> found =
      endings.kinds_where([&](const EndingDef& ending) { return ending.site == site; });
  return found.empty() ? std::nullopt : std::optional(found.front());
}

std::vector<KitKind> Content::kits_of(ClassKind hero_class) const {
  std::vector<KitKind> own =
      kits.kinds_where([&](const KitDef& kit) { return kit.hero_class == hero_class; });
  std::ranges::sort(own, {}, [&](KitKind kit) { return std::pair(!kits[kit].usual, kit.index); });
  return own;
}

Terrain Content::terrain_under(const LegendEntry& entry) const {
  if (!entry.fixture || index_of(*entry.fixture) >= fixtures.size()) return entry.terrain;
  const std::vector<FixtureState>& states = fixtures[*entry.fixture].states;
  return states.empty() ? entry.terrain : states.front().terrain;
}

}  // namespace emberdeep
