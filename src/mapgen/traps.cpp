#include "base/lottery.hpp"
#include "mapgen/cells.hpp"
#include "mapgen/draft.hpp"

namespace emberdeep::mapgen {

std::optional<TrapKind> draw_trap(Draft& draft) {
  const auto& traps = draft.content.traps;
  return draw_weighted(traps, draft.rng,
                       [&](TrapKind kind) { return traps[kind].rarity.weight_at(draft.depth); });
}

// Traps are in plain view, so each has a way round it. They are there to push monsters into.
void set_traps(Draft& draft) {
  BitGrid places = (draft.spare & roomy(draft.safe()).grown()) - cells_around(draft.plan.start, 3);
  for (int left = draft.act.traps.roll(draft.rng); left > 0;) {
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
