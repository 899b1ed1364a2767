// Traps are in plain view, so they are not there to surprise the hero. They are there to push
// monsters into. So each stands in a wide space, away from the start, with a way round it.

#include "base/lottery.hpp"
#include "mapgen/cells.hpp"
#include "mapgen/draft.hpp"

namespace emberdeep::mapgen {

std::optional<TrapKind> draw_trap(FloorDraft& draft) {
  const auto& traps = draft.content.traps;
  return draw_weighted(traps, draft.rng,
                       [&](TrapKind kind) { return traps[kind].rarity.weight_at(draft.depth); });
}

void set_traps(FloorDraft& draft) {
  BitGrid places = (draft.spare & roomy(draft.safe()).grown()) - cells_around(draft.plan.start, 3);
  const int usual = draft.act.traps.roll(draft.rng);
  for (int left = usual + draft.route.traps.roll(draft.rng); left > 0;) {
    const std::optional<Point> p = pick_cell(places, draft.rng);
    if (!p) return;
    places.remove(*p);
    if (!can_walk_round(draft.safe(), *p)) continue;
    Tile tile = draft.plan.map[*p];
    tile.set_trap(draw_trap(draft));
    draft.plan.map.set(*p, tile);
    draft.spare.remove(*p);
    --left;
  }
}

}  // namespace emberdeep::mapgen
