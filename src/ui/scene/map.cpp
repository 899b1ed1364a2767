// Turns the hero's View into a MapModel, layer by layer: the ground and its light, items,
// creatures, and last whatever a screen is previewing.

#include "ui/describe/places.hpp"
#include "ui/scene/icons.hpp"
#include "ui/scene/scene.hpp"

namespace emberdeep::ui {
namespace {

// 100 at the source, and 0 just past its radius.
int falloff(Point source, Point at, int radius) {
  const int reach = (radius + 1) * (radius + 1);
  const int left = std::max(0, reach - distance_squared(source, at));
  return 100 * left * left / (reach * reach);
}

int glow_at(const View& view, Point at) {
  int glow = 1;
  Rect{at.x, at.y, 1, 1}.grown(TerrainFacts::kBrightest).for_each([&](Point source) {
    if (!view.map.is(source, Layer::Glowing)) return;
    glow = std::max(glow, falloff(source, at, view.map.light(source)));
  });
  return glow;
}

// The light is centred on the lantern, which may have been set down away from the hero.
Lamp lamp_of(const Knowledge& known) {
  const HeroView& hero = known.view.hero;
  const Flame flame = flame_of(hero);
  return {.at = hero.lantern_at.value_or(hero.at),
          .flame = flame,
          .radius = hero.lantern_at ? known.catalogue.flames[flame].radius : hero.sight,
          .in_hand = !hero.lantern_at,
          .is_ember = hero.has_ember,
          .wick = wick_icon(known)};
}

void shine_on(const Lamp& lamp, Point at, MapCell& cell) {
  constexpr EnumMap<Flame, int> kStrengths{{0, 70, 100, 160}};  // In percent.
  const int reaching = falloff(lamp.at, at, lamp.radius);
  cell.light = std::min(100, reaching * kStrengths[lamp.flame] / 100);
  cell.flame = reaching > 0 ? lamp.flame : Flame::Shuttered;
}

using TerrainSymbols = Table<Terrain, Symbol>;

// Nearly every cell is bare terrain, so the symbols for those are worked out once.
TerrainSymbols terrain_symbols(const Knowledge& known) {
  TerrainSymbols symbols;
  for (const Terrain terrain : known.catalogue.terrains.kinds())
    symbols.add(ground_symbol(known, {terrain}));
  return symbols;
}

void lay_ground(const Knowledge& known, const TerrainSymbols& symbols, const Lamp& lamp, Point at,
                MapCell& cell) {
  const View& view = known.view;
  cell.tile = view.map[at];
  if (view.visible.has(at)) {
    cell.visibility = Visibility::Visible;
    shine_on(lamp, at, cell);
    cell.glow = view.glow.has(at) ? glow_at(view, at) : 0;
  } else if (cell.tile.terrain == Terrain::Unknown) {
    return;
  } else {
    cell.visibility = Visibility::Remembered;
  }
  cell.qualities = view.map.terrains()[cell.tile.terrain].qualities;
  cell.hazardous = view.map.is_hazardous(at);
  cell.joins = wall_joins(view.map, at);
  const bool usual = cell.joins == 0 && cell.tile == Tile{cell.tile.terrain};
  cell.ground = usual ? symbols[cell.tile.terrain] : ground_symbol(known, cell.tile, cell.joins);
}

MapCreature map_creature(const Catalogue& catalogue, CreatureId id, const Vitals& vitals,
                         Icon icon) {
  return {.id = id,
          .icon = std::move(icon),
          .hp = vitals.hp,
          .max_hp = vitals.max_hp,
          .fatigue = vitals.fatigue,
          .stamina = vitals.stamina,
          .floating = catalogue.any_of(vitals.statuses, &StatusEntry::lifts),
          .invisible = catalogue.any_of(vitals.statuses, &StatusEntry::hides)};
}

void place_creatures(const Knowledge& known, Grid<MapCell>& cells) {
  const Catalogue& catalogue = known.catalogue;
  const auto place = [&](const MonsterView& monster, Icon icon) -> MapCreature& {
    MapCreature& creature = cells[monster.at].creature.emplace(
        map_creature(catalogue, monster.id, monster, std::move(icon)));
    creature.mind = monster.mind;
    creature.winding_up = monster.winding_up || monster.stances.has(Stance::Heaving);
    creature.guarding = monster.stances.has(Stance::Guarding);
    creature.boss = catalogue.monsters[monster.kind].boss;
    return creature;
  };
  for (const MonsterView& monster : known.view.monsters)
    place(monster, monster_icon(catalogue, monster));
  for (const MonsterView& ally : known.view.allies)
    place(ally, ally_icon(catalogue, ally)).ally = true;
  const HeroView& hero = known.view.hero;
  cells[hero.at].creature.emplace(
      map_creature(catalogue, kHeroId, hero, hero_icon(catalogue, hero)));
}

// Places fixtures, prizes, a lantern that was set down, sounds and a vault's next steps.
void place_extras(const Knowledge& known, Grid<MapCell>& cells) {
  const View& view = known.view;
  for (const FixtureView& fixture : view.fixtures) {
    if (!cells.contains(fixture.at)) continue;
    cells[fixture.at].fixture = true;
    if (fixture.prize) cells[fixture.at].item.emplace(prize_icon(known.catalogue, *fixture.prize));
  }
  if (const std::optional<Point> at = view.hero.lantern_at; at && cells.contains(*at))
    cells[*at].item.emplace(light_icon(known));
  for (const Heard& sound : view.heard) {
    if (cells.contains(sound.at)) cells[sound.at].heard = true;
  }
  const VaultView* vault = vault_at_hand(view);
  if (vault == nullptr) return;
  for (const NextStep& wanted : next_steps(known.catalogue, *vault)) {
    for (const Point at : wanted.cells) {
      if (cells.contains(at)) cells[at].wanted = true;
    }
  }
}

Rect bounds_of_sight(const View& view) {
  Point low = view.hero.at;
  Point high = low;
  view.visible.for_each([&](Point seen) {
    low = {std::min(low.x, seen.x), std::min(low.y, seen.y)};
    high = {std::max(high.x, seen.x), std::max(high.y, seen.y)};
  });
  return {low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}

}  // namespace

MapModel map_of(const Knowledge& known, const Overlay& overlay) {
  const View& view = known.view;
  MapModel map{.cells = Grid<MapCell>(view.map.size()),
               .act_id = known.catalogue.acts[view.act].id,
               .stonework = known.catalogue.acts[view.act].stonework,
               .hero = view.hero.at,
               .cursor = overlay.cursor,
               .in_sight = bounds_of_sight(view),
               .lamp = lamp_of(known),
               .captions = overlay.captions};
  for (const ElementEntry& element : known.catalogue.elements) map.element_hues.add(element.hue);
  Grid<MapCell>& cells = map.cells;
  const TerrainSymbols symbols = terrain_symbols(known);
  bounds(cells.size()).for_each([&](Point at) {
    lay_ground(known, symbols, map.lamp, at, cells[at]);
  });
  for (const ItemView& lying : view.items) {
    if (!cells[lying.at].item) cells[lying.at].item.emplace(item_icon(known.catalogue, lying.item));
  }
  place_extras(known, cells);
  place_creatures(known, cells);
  for (const WayDown& way : view.ways)
    map.signposts.emplace_back(way.at, route_icon(known.catalogue.routes[way.route]));
  for (const WindupCell& mark : view.windups) cells[mark.at].mark = mark.turns;
  for (const Point at : overlay.path) cells[at].path = true;
  for (const Point at : overlay.blast) cells[at].blast = true;
  for (const Point at : overlay.range) cells[at].in_range = true;
  return map;
}

}  // namespace emberdeep::ui
