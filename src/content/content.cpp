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

Terrain Content::terrain_under(const LegendEntry& entry) const {
  if (!entry.fixture || index_of(*entry.fixture) >= fixtures.size()) return entry.terrain;
  const std::vector<FixtureState>& states = fixtures[*entry.fixture].states;
  return states.empty() ? entry.terrain : states.front().terrain;
}

}  // namespace emberdeep
