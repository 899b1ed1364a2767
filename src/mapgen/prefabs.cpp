// Stamping copies a prefab's drawing onto the floor, a mark at a time. The prefab's own legend is
// asked first, and the standard marks second, so a symbol that the game gains later cannot change a
// room that a mod has already drawn.

#include "base/algorithms.hpp"
#include "mapgen/sites.hpp"

namespace emberdeep::mapgen {
namespace {

// What a mark that is not in the legend stands for.
LegendEntry standard_entry(FloorDraft& draft, char mark) {
  LegendEntry entry{.mark = mark, .terrain = terrain_of(mark).value_or(Terrain::Floor)};
  if (mark == 'm') entry.monster = draw_guard(draft);
  if (mark == '!') entry.item = draw_item(draft);
  if (mark == '$') entry.any_of = Category::Treasure;
  if (mark == Tile::kTrapSymbol) entry.trap = draw_trap(draft);
  return entry;
}

Tile tile_for(const FloorDraft& draft, const LegendEntry& entry) {
  Tile tile{draft.content.terrain_under(entry)};
  // Nothing lies below the last floor.
  const TerrainDef& def = draft.content.terrains[tile.terrain];
  if (def.is(Quality::Pit) && draft.is_last_floor())
    tile.terrain = def.becomes[TerrainChange::LastFloor].value_or(Terrain::Floor);
  // The stairs pass decides what the goal is.
  if (tile.terrain == Terrain::StairsDown) tile.terrain = Terrain::Floor;
  if (entry.mark == Tile::kGasSymbol) tile.gas = Tile::kLingeringGas;
  tile.set_trap(entry.trap);
  return tile;
}

// `side` is that of the room's first monster. The rest join it, or they would fight over the room.
void stamp_cell(FloorDraft& draft, const LegendEntry& entry, Point p,
                std::optional<Faction>& side) {
  draft.plan.map.set(p, tile_for(draft, entry));
  if (entry.mark == '>') draft.arena_goal = p;
  if (entry.fixture) draft.plan.fixtures.push_back({*entry.fixture, p});
  if (entry.monster) {
    if (!side) side = draft.content.monsters[*entry.monster].faction;
    draft.plan.monsters.push_back(
        {*entry.monster, p, entry.mind.value_or(Mind::Asleep), entry.faction.value_or(*side)});
  }
  const auto item = !entry.item && entry.any_of ? draw_item(draft, entry.any_of) : entry.item;
  if (item) put_item(draft, *item, p, draft.depth + kPrefabHeadStart);
}

// Each pedestal gets a prize of another sort, so that there is something to choose between.
void deal_prizes(FloorDraft& draft, const VaultDef& vault, Rect area) {
  std::vector<Prize> prizes = vault.prizes.empty() ? draft.content.dungeon.prizes : vault.prizes;
  draft.rng.shuffle(prizes);
  for (PlannedFixture& fixture : draft.plan.fixtures) {
    if (!area.contains(fixture.at) || !draft.content.fixtures[fixture.kind].holds_prize()) continue;
    for (; !fixture.prize && !prizes.empty(); prizes.pop_back())
      fixture.prize = make_prize(draft, prizes.back());
  }
}

void plan_vault(FloorDraft& draft, const Site& site, VaultKind kind) {
  const VaultDef& def = draft.content.vaults[kind];
  PlannedVault vault{kind, site.area};
  site.area.for_each([&](Point p) {
    const char mark = def.map[site.source_of(p)];
    const auto names_it = [&](const Solution& solution) {
      return find_by(solution.steps, &VaultStep::at, mark) != nullptr;
    };
    if (std::ranges::any_of(def.solutions, names_it)) vault.marks.push_back({mark, p});
  });
  draft.plan.vaults.push_back(std::move(vault));
  deal_prizes(draft, def, site.area);
}

void plan_room(FloorDraft& draft, const Site& site, bool is_guarded) {
  Room room{RoomSort::Guarded, site.drawing->name, site.area};
  if (const auto* vault = std::get_if<VaultKind>(&site.kind)) {
    room.sort = RoomSort::Vault;
    plan_vault(draft, site, *vault);
  } else {
    draft.plan.prefabs.push_back(std::get<PrefabKind>(site.kind));
    if (draft.arena_goal && site.area.contains(*draft.arena_goal)) room.sort = RoomSort::Arena;
  }
  if (is_guarded || room.sort != RoomSort::Guarded) draft.plan.rooms.push_back(std::move(room));
}

}  // namespace

std::vector<Point> stamp_prefab(FloorDraft& draft, const Site& site) {
  const PrefabDef& prefab = *site.drawing;
  std::optional<Faction> side;
  std::vector<Point> porches;
  site.area.for_each([&](Point p) {
    const char mark = prefab.map[site.source_of(p)];
    if (mark == '#') return;
    const LegendEntry* listed = find_by(prefab.legend, &LegendEntry::mark, mark);
    stamp_cell(draft, listed != nullptr ? *listed : standard_entry(draft, mark), p, side);
    for (const Point way : kFourWays) {
      if (!site.area.contains(p + way) && draft.safe().has(p)) porches.push_back(p + way);
    }
  });
  plan_room(draft, site, side.has_value());
  return porches;
}

}  // namespace emberdeep::mapgen
