// Stamping copies a prefab's drawing onto the floor, a mark at a time. The prefab's own legend is
// asked first, and the standard marks second, so a symbol that the game gains later cannot change a
// room that a mod has already drawn.

#include "base/algorithms.hpp"
#include "mapgen/sites.hpp"

namespace emberdeep::mapgen {
namespace {

// Gear in a prefab is as good as that found this many floors down, to be worth the risk.
constexpr int kPrefabHeadStart = 3;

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

void stamp_cell(FloorDraft& draft, const LegendEntry& entry, Point p) {
  draft.plan.map.set(p, tile_for(draft, entry));
  if (entry.mark == '>') draft.arena_goal = p;
  if (entry.fixture) draft.plan.fixtures.push_back({*entry.fixture, p});
  if (entry.monster) {
    draft.plan.monsters.push_back({*entry.monster, p, entry.mind.value_or(Mind::Asleep)});
  }
  const auto item = !entry.item && entry.any_of ? draw_item(draft, entry.any_of) : entry.item;
  if (item) put_item(draft, *item, p, draft.depth + kPrefabHeadStart);
}

}  // namespace

std::vector<Point> stamp_prefab(FloorDraft& draft, const Site& site) {
  const PrefabDef& prefab = draft.content.prefabs[site.prefab];
  draft.plan.prefabs.push_back(site.prefab);
  std::vector<Point> porches;
  site.area.for_each([&](Point p) {
    const char mark = prefab.map[site.source_of(p)];
    if (mark == '#') return;
    const LegendEntry* listed = find_by(prefab.legend, &LegendEntry::mark, mark);
    stamp_cell(draft, listed != nullptr ? *listed : standard_entry(draft, mark), p);
    for (const Point way : kFourWays) {
      if (!site.area.contains(p + way) && draft.safe().has(p)) porches.push_back(p + way);
    }
  });
  return porches;
}

}  // namespace emberdeep::mapgen
