// The shrine stands near the way down, so that the hero comes to it knowing what the floor has
// cost. Where that is in an arena, it stands outside, as the last stop before the boss.

#include "mapgen/cells.hpp"
#include "mapgen/draft.hpp"
#include "spatial/distance_map.hpp"

namespace emberdeep::mapgen {

void place_shrine(FloorDraft& draft) {
  const std::optional<FixtureKind> kind = draft.content.dungeon.shrine;
  if (!kind) return;

  const Distances steps = distance_map(draft.safe(), draft.plan.goal);
  const BitGrid in_the_open = preferring(draft.spare, roomy(draft.safe()));
  std::vector<Point> cells = preferring(in_the_open, roomy(draft.carved)).points();
  std::erase_if(cells, [&](Point p) { return !can_walk_round(draft.safe(), p); });
  if (cells.empty()) return;

  const Point at = std::ranges::min(cells, {}, [&](Point p) { return steps[p]; });
  draft.plan.fixtures.push_back({*kind, at});
  draft.plan.map.set_terrain(at, draft.content.fixtures[*kind].states.front().terrain);
  draft.spare -= cells_around(at, 1);
}

}  // namespace emberdeep::mapgen
