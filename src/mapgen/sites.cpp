#include "mapgen/sites.hpp"

#include "base/algorithms.hpp"
#include "base/lottery.hpp"
#include "mapgen/layout.hpp"

namespace emberdeep::mapgen {
namespace {

constexpr Size kLargestOnSmallFloor{19, 13};
constexpr int kSiteTries = 60;
constexpr int kSiteGap = 3;           // Enough for a corridor to pass between two.
constexpr int kMostSitePercent = 55;  // Of the floor, with their gaps.
constexpr int kArrivalInset = 2;      // In nodes: space for a room round it.

bool is_arena(const PrefabDef& prefab) {
  return std::ranges::any_of(prefab.map.rows,
                             [](const auto& row) { return row.find('>') != std::string::npos; });
}

// Every floor replays the draws of those above it, so that a run has no room twice until it has
// had all that could be there.
template <class K, class Def>
std::vector<K> draw_rooms(const FloorDraft& draft, const Table<K, Def>& table, Dice ActDef::* count,
                          int extra = 0) {
  const Content& content = draft.content;
  Rng rng(draft.seed, kNounOf<K>);
  std::vector<int> last_drawn(table.size(), 0);
  // An arena is never drawn by chance, so it counts as used on every floor.
  for (const K arena : table.kinds_where(is_arena)) last_drawn[arena.index] = draft.depth;
  std::vector<int> weights(table.size());
  std::vector<K> drawn;
  for (int depth = 1; depth <= draft.depth; ++depth) {
    const ActDef& act = content.acts[content.act_at(depth)];
    KindSet<K> own;
    if constexpr (std::is_same_v<K, PrefabKind>) own = act.rooms;
    for (K kind; kind.index < table.size(); ++kind.index)
      weights[kind.index] = table[kind].rarity.weight_at(depth, kind, own);
    const auto draw_unused_since = [&](int since) {
      return draw_weighted(table, rng, [&](K kind) {
        return last_drawn[kind.index] >= since ? 0 : weights[kind.index];
      });
    };

    drawn.clear();
    const int usual = (act.*count).roll(rng);
    for (int left = usual + (depth == draft.depth ? extra : 0); left > 0; --left) {
      std::optional<K> kind = draw_unused_since(1);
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
Site random_site(FloorDraft& draft, const PrefabDef& drawing,
                 std::variant<PrefabKind, VaultKind> kind) {
  Rng& rng = draft.rng;
  const Rect floor = cells_of(draft.lattice);
  Size size = drawing.map.size();
  Site site{&drawing, kind};
  // Most prefabs are drawn wide, like the floor, so they are less often turned on their side.
  site.transposed = rng.percent(35) && size.width + kSiteGap <= floor.height;
  site.flipped_x = rng.percent(50);
  site.flipped_y = rng.percent(50);
  if (site.transposed) std::swap(size.width, size.height);

  const int x = 2 * rng.between(draft.lattice.x + 1, (floor.right() - 1 - size.width) / 2);
  const int y = 2 * rng.between(draft.lattice.y + 1, (floor.bottom() - 1 - size.height) / 2);
  site.area = {x, y, size.width, size.height};
  return site;
}

// Near one end, which leaves the middle of a small floor free for prefabs.
Point random_arrival(FloorDraft& draft, bool in_west) {
  const Rect nodes = draft.lattice.grown(-kArrivalInset);
  const int inset = draft.rng.between(0, nodes.width / 8);
  const int y = draft.rng.between(nodes.y, nodes.bottom() - 1);
  return cell_of({in_west ? nodes.x + inset : nodes.right() - 1 - inset, y});
}

// It has a stream to itself, so that the route does not change which boss a seed has.
PrefabKind choose_arena(const FloorDraft& draft) {
  std::vector<PrefabKind> arenas = draft.content.prefabs.kinds_where(
      [&](const PrefabDef& prefab) { return prefab.stands_in_for == draft.act.arena; });
  arenas.push_back(*draft.act.arena);
  return Rng(draft.seed, "arena", draft.depth).pick(arenas);
}

// The arena takes the end of the floor that the hero does not arrive at.
Site arena_site(FloorDraft& draft, PrefabKind kind, bool in_west) {
  Site arena = random_site(draft, draft.content.prefabs[kind], kind);
  const int last_x = cells_of(draft.lattice).right() - 1;
  arena.area.x = 2 * (in_west ? draft.lattice.x + 1 : (last_x - arena.area.width) / 2);
  return arena;
}

bool has_space(const FloorDraft& draft, const Sites& sites, Rect area) {
  const auto cells = [](Rect site) { return (site.width + kSiteGap) * (site.height + kSiteGap); };
  int taken = cells(area);
  for (const Site& other : sites.prefabs) {
    if (other.area.grown(kSiteGap).overlaps(area)) return false;
    taken += cells(other.area);
  }
  return 100 * taken <= kMostSitePercent * cells(cells_of(draft.lattice)) &&
         !area.grown(kMaxRadius).contains(sites.arrival);
}

template <class K, class Def>
bool any_is_large(const Table<K, Def>& table, const std::vector<K>& kinds) {
  return std::ranges::any_of(kinds, [&](K kind) {
    const Size size = table[kind].map.size();
    return size.width > kLargestOnSmallFloor.width || size.height > kLargestOnSmallFloor.height;
  });
}

template <class K, class Def>
void add_sites(FloorDraft& draft, Sites& sites, const Table<K, Def>& table,
               const std::vector<K>& kinds) {
  for (const K kind : kinds) {
    for (int tries = 0; tries < kSiteTries; ++tries) {
      const Site site = random_site(draft, table[kind], kind);
      if (!has_space(draft, sites, site.area)) continue;
      sites.prefabs.push_back(site);
      break;
    }
  }
}

}  // namespace

Sites choose_sites(FloorDraft& draft) {
  const Content& content = draft.content;
  const bool has_arena = draft.act.arena && draft.depth == draft.act.last_depth;
  const int extra_vaults = draft.route.vaults.roll(draft.rng);
  std::vector<VaultKind> vaults = draw_rooms(draft, content.vaults, &ActDef::vaults, extra_vaults);
  if (has_arena) vaults.resize(std::min(count_of(vaults), extra_vaults));
  const std::vector<PrefabKind> prefabs = draw_rooms(draft, content.prefabs, &ActDef::prefabs);
  // A mod's great hall would seldom find room on a small floor.
  if (any_is_large(content.prefabs, prefabs) || any_is_large(content.vaults, vaults))
    draft.lattice = lattice_for(kFloorSize);

  const bool arrives_in_west = draft.rng.percent(50);
  Sites sites{.arrival = random_arrival(draft, arrives_in_west)};
  if (has_arena) sites.prefabs.push_back(arena_site(draft, choose_arena(draft), !arrives_in_west));
  // Vaults go first, while there is most space.
  add_sites(draft, sites, content.vaults, vaults);
  add_sites(draft, sites, content.prefabs, prefabs);
  return sites;
}

}  // namespace emberdeep::mapgen
