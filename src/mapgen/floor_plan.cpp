// A floor is made in three stages, each a series of small passes that can be read one by one:
//
//   reserve   choose where the hero arrives, and draw the prefabs        sites, prefabs
//   carve     let a generator cut rooms and passages out of the rock     generators/
//             join it up, fill dead ends, add loops, reach the prefabs   tunnels, loops
//             vary the rooms                                             room_shapes
//   furnish   doors, stairs, shrine, terrain, traps, items, monsters     a file for each
//
// Many games make a floor, test it, and throw it away if it is broken. Here no floor is thrown
// away. The generator only has to make something of character. `join_pockets` then makes it one
// piece, and every later pass takes care not to cut it in two (see `can_walk_round` in cells.hpp).
//
// Each floor has a stream of random numbers to itself, so any floor of any seed can be made alone,
// in any order. What spans floors, such as which one gets which item, is drawn afresh by each floor
// from a stream that they share.

#include "mapgen/floor_plan.hpp"

#include "base/algorithms.hpp"
#include "mapgen/cells.hpp"
#include "mapgen/draft.hpp"
#include "mapgen/layout.hpp"
#include "mapgen/sites.hpp"

namespace emberdeep {
namespace mapgen {
namespace {

// An act shares its floors evenly among its generators, in an order that the seed decides.
Generator generator_for(const ActDef& act, std::uint64_t seed, int depth) {
  Rng rng(seed, "generators", act.first_depth);
  const int first = rng.below(count_of(act.generators));
  std::vector<Generator> order(act.last_depth - act.first_depth + 1);
  for (int i = 0; i < count_of(order); ++i) {
    order[i] = act.generators[(first + i) % count_of(act.generators)];
  }
  rng.shuffle(order);
  return order[depth - act.first_depth];
}

void carve(Layout& layout, Generator generator, Rng& rng) {
  constexpr EnumMap<Generator, void (*)(Layout&, Rng&)> kCarvers{
      {carve_bsp, carve_rooms, carve_maze, carve_caves}};
  kCarvers[generator](layout, rng);
}

// Prefabs come first, and the floor is joined up without them, which makes each one optional.
Layout build(FloorDraft& draft) {
  const Sites sites = choose_sites(draft);
  Layout layout{.lattice = draft.lattice,
                .arrival = sites.arrival,
                .diggable = cells_in(cells_of(draft.lattice))};
  std::vector<Point> porches;
  std::vector<Rect> areas;
  for (const Site& site : sites.prefabs) {
    append(porches, stamp_prefab(draft, site));
    layout.diggable -= cells_in(site.area);
    areas.push_back(site.area);
  }
  carve(layout, draft.plan.generator, draft.rng);
  join_pockets(layout, draft.rng);
  fill_dead_ends(layout);
  add_loops(layout, draft.rng);
  ring_sites(layout, areas, draft.rng);
  join_porches(layout, porches, draft.rng);
  shape_rooms(layout, draft.rng);
  if (draft.act.rough && !layout.natural) erode(layout, draft.rng);

  draft.plan.map.fill(layout.open, Tile{Terrain::Floor});
  draft.carved = layout.open;
  draft.spare = layout.open;
  return layout;
}

void furnish(FloorDraft& draft, const Layout& layout) {
  hang_doors(draft, layout);
  place_stairs(draft, layout);
  place_shrine(draft);
  place_ending_sites(draft);
  strew_features(draft, layout);
  set_traps(draft);
  place_items(draft, layout);
  place_monsters(draft);
}

}  // namespace
}  // namespace mapgen

FloorPlan plan_floor(const Content& content, std::uint64_t seed, int depth,
                     std::optional<Generator> generator, std::optional<RouteKind> route) {
  const ActDef& act = content.acts[content.act_at(depth)];
  const RouteDef plain;
  const RouteDef& twist = route ? content.routes[*route] : plain;
  mapgen::FloorDraft draft{content,
                           act,
                           twist,
                           seed,
                           depth,
                           Rng(seed, "floor" + twist.id, depth),
                           mapgen::lattice_for(twist.size.value_or(act.size))};
  const Generator usual = twist.generators.empty() ? mapgen::generator_for(act, seed, depth)
                                                   : draft.rng.pick(twist.generators);
  draft.plan.generator = generator.value_or(usual);
  draft.plan.map = TileMap(kFloorSize, Terrain::Wall, content.terrain_facts);
  const mapgen::Layout layout = mapgen::build(draft);
  mapgen::furnish(draft, layout);
  return std::move(draft.plan);
}

}  // namespace emberdeep
