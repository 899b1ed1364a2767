// The way down should be a long walk from the start, so that a floor has to be crossed. Distance is
// counted in steps over safe ground and not in a straight line, since a cell just behind a wall may
// be the farthest of all.

#include "mapgen/cells.hpp"
#include "mapgen/draft.hpp"
#include "mapgen/layout.hpp"
#include "spatial/distance_map.hpp"

namespace emberdeep::mapgen {
namespace {

// A cell counts as far if it is at least this share of the farthest, in percent.
constexpr int kFarPercent = 80;

// Stairs stand in the open where they can, so that nobody arrives in a corridor.
BitGrid landings(const FloorDraft& draft, std::optional<Rect> room) {
  const BitGrid cells = room ? preferring(draft.spare, cells_in(*room)) : draft.spare;
  return preferring(cells, roomy(draft.spare));
}

Point choose_start(const FloorDraft& draft, const Layout& layout) {
  BitGrid watched(kFloorSize);
  for (const PlannedMonster& guard : draft.plan.monsters) {
    watched |= cells_around(guard.at, kMaxRadius);
  }
  const BitGrid cells = preferring(landings(draft, layout.first_room), watched.inverted());
  return std::ranges::min(cells.points(), {},
                          [&](Point p) { return distance_squared(p, layout.arrival); });
}

// Picks among all the far cells. If it were always the farthest, the player could guess where.
Point pick_far(const BitGrid& cells, Rng& rng, auto&& how_far) {
  std::vector<Point> points = cells.points();
  const int farthest = how_far(std::ranges::max(points, {}, how_far));
  std::erase_if(points, [&](Point p) { return how_far(p) * 100 < farthest * kFarPercent; });
  return rng.pick(points);
}

Point choose_goal(FloorDraft& draft, const Layout& layout) {
  if (draft.arena_goal) return *draft.arena_goal;
  const Distances steps = distance_map(draft.safe(), draft.plan.start);
  return pick_far(landings(draft, layout.last_room), draft.rng, [&](Point p) { return steps[p]; });
}

// The second way down is close to the first, so that the player can compare their routes. An arena
// has only one way down.
void lay_ways_down(FloorDraft& draft) {
  constexpr int kFarthestApart = 4;
  FloorPlan& plan = draft.plan;
  plan.map.set_terrain(plan.goal, Terrain::StairsDown);
  const std::vector<RouteKind> routes = routes_to(draft.content, draft.seed, draft.depth + 1);
  if (routes.empty()) return;
  plan.ways.push_back({plan.goal, routes.front()});
  if (routes.size() == 1 || draft.arena_goal) return;

  const BitGrid near = flood(plan.map.layer(Layer::Clear), plan.goal, Ways::Four, kFarthestApart);
  const BitGrid apart = preferring(draft.spare & near, cells_around(plan.goal, 1).inverted());
  const std::optional<Point> second = pick_cell(preferring(apart, roomy(draft.carved)), draft.rng);
  if (!second) return;
  plan.map.set_terrain(*second, Terrain::StairsDown);
  plan.ways.push_back({*second, routes.back()});
  draft.spare -= cells_around(*second, 1);
}

// The way out opens far from the Ember, and away from the stairs that the hero came down.
Point choose_exit(FloorDraft& draft) {
  const BitGrid cells = preferring(landings(draft, std::nullopt),
                                   cells_around(draft.plan.start, kMaxRadius).inverted());
  const Distances steps = distance_map(draft.safe(), draft.plan.goal);
  return pick_far(cells, draft.rng, [&](Point p) { return steps[p]; });
}

}  // namespace

void place_stairs(FloorDraft& draft, const Layout& layout) {
  FloorPlan& plan = draft.plan;
  plan.start = choose_start(draft, layout);
  draft.spare.remove(plan.start);
  if (draft.depth > 1) plan.map.set_terrain(plan.start, Terrain::StairsUp);

  plan.goal = choose_goal(draft, layout);
  draft.spare.remove(plan.goal);
  if (draft.is_last_floor()) {
    put_item(draft, draft.content.dungeon.ember, plan.goal, draft.depth);
    plan.exit = choose_exit(draft);
    draft.spare -= cells_around(*plan.exit, 1);
  } else {
    lay_ways_down(draft);
  }
  draft.spare -= cells_around(plan.start, 1) | cells_around(plan.goal, 1);
}

}  // namespace emberdeep::mapgen
