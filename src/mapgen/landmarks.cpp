// Landmarks are what the hero walks to on purpose: the shrine, and the sites of the endings. They
// cannot be walked through, so each stands in a wide space where it blocks no path.

#include "mapgen/cells.hpp"
#include "mapgen/draft.hpp"
#include "spatial/distance_map.hpp"

namespace emberdeep::mapgen {
namespace {

// The best cell, by `cost`, where something that cannot be walked through is in nobody's way.
std::optional<Point> stand_in_the_open(FloorDraft& draft, Terrain terrain, const auto& cost) {
  const BitGrid in_the_open = preferring(draft.spare, roomy(draft.safe()));
  std::optional<Point> best;
  preferring(in_the_open, roomy(draft.carved)).for_each([&](Point p) {
    if ((!best || cost(p) < cost(*best)) && can_walk_round(draft.safe(), p)) best = p;
  });
  if (!best) return std::nullopt;
  draft.plan.map.set_terrain(*best, terrain);
  draft.spare -= cells_around(*best, 1);
  return best;
}

}  // namespace

// The shrine stands near the way down, so that the hero comes to it knowing what the floor has
// cost. Where that is in an arena, it stands outside, as the last stop before the boss.
void place_shrine(FloorDraft& draft) {
  const std::optional<FixtureKind> kind = draft.content.dungeon.shrine;
  if (!kind) return;

  const Distances steps = distance_map(draft.safe(), draft.plan.goal);
  const Terrain terrain = draft.content.fixtures[*kind].states.front().terrain;
  if (const auto at = stand_in_the_open(draft, terrain, [&](Point p) { return steps[p]; }))
    draft.plan.fixtures.push_back({*kind, *at});
}

// Each is about as far from the Ember as its ending asks, and away from the way out, so that going
// for it is a choice.
void place_ending_sites(FloorDraft& draft) {
  if (!draft.plan.exit) return;
  const Point exit = *draft.plan.exit;
  const Distances steps = distance_map(draft.safe(), draft.plan.goal);
  for (const EndingDef& ending : draft.content.endings) {
    if (!ending.site) continue;
    const int wanted = steps[exit] * ending.distance / 100;
    stand_in_the_open(draft, *ending.site, [&](Point p) {
      return magnitude(steps[p] - wanted) - std::min(distance(p, exit), kMaxRadius);
    });
  }
}

}  // namespace emberdeep::mapgen
