#include "mapgen/sites.hpp"

#include "base/algorithms.hpp"
#include "base/lottery.hpp"
#include "mapgen/layout.hpp"

namespace emberdeep::mapgen {
namespace {

constexpr int kSiteTries = 30;
constexpr int kSiteGap = 3;  // Enough for a corridor to pass between two.
constexpr int kMostSiteCells = kFloorSize.width * kFloorSize.height / 2;
constexpr int kArrivalInset = 2;  // In nodes: space for a room round it.

bool is_arena(const PrefabDef& prefab) {
  return std::ranges::any_of(prefab.map.rows, [](const auto& row) { return contains(row, '>'); });
}

// Every floor replays the draws of those above it, so that a run has no room twice until it has
// had all that could be there.
std::vector<PrefabKind> draw_prefabs(const FloorDraft& draft) {
  const Content& content = draft.content;
  const std::vector<PrefabKind> arenas = content.prefabs.kinds_where(is_arena);
  Rng rng(draft.seed, "prefabs");
  std::vector<int> last_drawn(content.prefabs.size(), 0);
  std::vector<PrefabKind> drawn;
  for (int depth = 1; depth <= draft.depth; ++depth) {
    const auto draw_unused_since = [&](int since) {
      return draw_weighted(content.prefabs, rng, [&](PrefabKind kind) {
        const bool barred = last_drawn[kind.index] >= since || contains(arenas, kind);
        return barred ? 0 : content.prefabs[kind].rarity.weight_at(depth);
      });
    };
    drawn.clear();
    for (int left = content.acts[content.act_at(depth)].prefabs.roll(rng); left > 0; --left) {
      std::optional<PrefabKind> kind = draw_unused_since(1);
      if (!kind) kind = draw_unused_since(depth);
      if (!kind) break;
      last_drawn[kind->index] = depth;
      drawn.push_back(*kind);
    }
  }
  return drawn;
}

// Its corner has even coordinates, like the corner of a room's wall, and it keeps far enough from
// the edge for a corridor to pass all round it.
Site random_site(const Content& content, PrefabKind kind, Rng& rng) {
  Site site{.prefab = kind};
  site.transposed = rng.percent(35);  // Most are drawn wide, like the floor.
  site.flipped_x = rng.percent(50);
  site.flipped_y = rng.percent(50);
  Size size = content.prefabs[kind].map.size();
  if (site.transposed) std::swap(size.width, size.height);
  const Point last_node = cell_of({kLattice.width - 1, kLattice.height - 1});
  const int x = 2 * rng.between(1, (last_node.x - size.width) / 2);
  const int y = 2 * rng.between(1, (last_node.y - size.height) / 2);
  site.area = {x, y, size.width, size.height};
  return site;
}

Point random_arrival(Rng& rng) {
  const Rect nodes = bounds(kLattice).grown(-kArrivalInset);
  const int x = rng.between(nodes.x, nodes.right() - 1);
  const int y = rng.between(nodes.y, nodes.bottom() - 1);
  return cell_of({x, y});
}

// The arena takes one end of the floor, and the hero arrives at the other.
void place_arena(Sites& sites, Site arena, Rng& rng) {
  const int slack = rng.between(0, 3);
  const int last_x = cell_of({kLattice.width - 1, 0}).x;
  const bool arena_in_west = rng.percent(50);
  arena.area.x = 2 * (arena_in_west ? 1 + slack : ((last_x - arena.area.width) / 2) - slack);
  const int inset = 2 * (kArrivalInset + rng.between(0, 3));
  sites.arrival.x = arena_in_west ? last_x - inset : 1 + inset;
  sites.prefabs.push_back(arena);
}

bool has_space(const Sites& sites, Rect area) {
  const auto cells = [](Rect site) { return (site.width + kSiteGap) * (site.height + kSiteGap); };
  int taken = cells(area);
  for (const Site& other : sites.prefabs) {
    if (other.area.grown(kSiteGap).overlaps(area)) return false;
    taken += cells(other.area);
  }
  return taken <= kMostSiteCells && !area.grown(kMaxRadius).contains(sites.arrival);
}

}  // namespace

Sites choose_sites(FloorDraft& draft) {
  Sites sites{.arrival = random_arrival(draft.rng)};
  if (draft.act.arena && draft.depth == draft.act.last_depth) {
    place_arena(sites, random_site(draft.content, *draft.act.arena, draft.rng), draft.rng);
  }
  for (const PrefabKind kind : draw_prefabs(draft)) {
    for (int tries = 0; tries < kSiteTries; ++tries) {
      const Site site = random_site(draft.content, kind, draft.rng);
      if (!has_space(sites, site.area)) continue;
      sites.prefabs.push_back(site);
      break;
    }
  }
  return sites;
}

}  // namespace emberdeep::mapgen
