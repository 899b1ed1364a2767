#include "ui/scene/letters.hpp"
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
  constexpr int kFarthestGlow = 3;
  int glow = 1;
  Rect{at.x, at.y, 1, 1}.grown(kFarthestGlow).for_each([&](Point source) {
    if (!view.map.is(source, Layer::Glowing)) return;
    glow = std::max(glow, falloff(source, at, view.map.light(source)));
  });
  return glow;
}

void lay_ground(const State& state, Point at, MapCell& cell) {
  const View& view = state.view;
  cell.tile = view.map[at];
  cell.qualities = view.map.terrains()[cell.tile.terrain].qualities;
  cell.hazardous = view.map.is_hazardous(at);
  if (view.visible.has(at)) {
    cell.sight = Sight::Visible;
    cell.light = falloff(view.hero.at, at, view.hero.sight);
    cell.glow = view.glow.has(at) ? glow_at(view, at) : 0;
  } else if (cell.tile.terrain != Terrain::Unknown) {
    cell.sight = Sight::Remembered;
  }
  cell.joins = wall_joins(view.map, at);
  cell.ground = ground_letter(state, cell);
}

MapItem map_item(const State& state, const SeenItem& item) {
  const Catalogue& catalogue = state.catalogue;
  return {.category = item.category,
          .kind_id = item.kind ? catalogue.items[*item.kind].id : "",
          .look_id = item.look ? catalogue.looks[*item.look].id : "",

          .letter = item_letter(state, item)};
}

MapCreature map_creature(const Catalogue& catalogue, CreatureId id, const Entry& entry,
                         const Vitals& vitals, Cell letter) {
  return {.id = id,
          .kind_id = entry.id,
          .hp = vitals.hp,
          .max_hp = vitals.max_hp,
          .fatigue = vitals.fatigue,
          .stamina = vitals.stamina,
          .floating = catalogue.any_of(vitals.statuses, &StatusEntry::lifts),
          .invisible = catalogue.any_of(vitals.statuses, &StatusEntry::hides),
          .letter = letter};
}

void place_creatures(const State& state, Grid<MapCell>& cells) {
  for (const MonsterView& monster : state.view.monsters) {
    const MonsterEntry& entry = state.catalogue.monsters[monster.kind];
    MapCreature creature =
        map_creature(state.catalogue, monster.id, entry, monster, monster_letter(state, monster));
    creature.mind = monster.mind;
    creature.winding_up = monster.winding_up.has_value();

    cells[monster.at].creature = std::move(creature);
  }
  const HeroView& hero = state.view.hero;
  const Theme& theme = state.theme;
  const Rgb ink = is_badly_hurt(hero) ? theme.tones[Tone::Bad] : theme.bright;
  cells[hero.at].creature =
      map_creature(state.catalogue, kHeroId, state.catalogue.classes[hero.hero_class], hero,
                   {{U'@', '@'}, {ink, theme.background, Emphasis::Strong}});
}

Cell compose(const Theme& theme, const MapCell& cell) {
  Cell letter = cell.ground;
  if (cell.item) letter = cell.item->letter;
  if (cell.creature) letter = cell.creature->letter;
  const bool bare =
      !cell.item && !cell.creature && cell.qualities.has(Quality::Bare) && !cell.hazardous;
  if (cell.path && bare) letter = {{U'•', '\''}, {theme.tones[Tone::Notable], theme.background}};
  if (cell.mark > 0) {
    if (bare) letter.glyph = kMarkGlyph;
    letter.style = {theme.bright, theme.mark, Emphasis::Standout};
  }
  if (cell.blast) letter.style = {theme.bright, theme.blast, Emphasis::Standout};
  return letter;
}

}  // namespace

MapLayer map_layer(const State& state, const Overlay& overlay) {
  const View& view = state.view;
  const ActEntry& act = state.catalogue.acts[view.act];
  MapLayer layer{.focus = overlay.cursor.value_or(view.hero.at),
                 .hero = view.hero.at,
                 .cursor = overlay.cursor,

                 .act_id = act.id,

                 .cells = Grid<MapCell>(view.map.size())};
  for (const ElementEntry& element : state.catalogue.elements)
    layer.element_colours.add(state.theme.hues[element.hue]);
  Grid<MapCell>& cells = layer.cells;
  const Rect whole = bounds(cells.size());

  whole.for_each([&](Point at) { lay_ground(state, at, cells[at]); });
  for (const ItemView& lying : view.items) {
    if (!cells[lying.at].item) cells[lying.at].item = map_item(state, lying.item);
  }
  place_creatures(state, cells);
  for (const WindupCell& mark : view.windups) cells[mark.at].mark = mark.turns;
  for (const Point at : overlay.path) cells[at].path = true;
  for (const Point at : overlay.blast) cells[at].blast = true;
  whole.for_each([&](Point at) { cells[at].letter = compose(state.theme, cells[at]); });
  if (overlay.cursor) {
    cells[*overlay.cursor].letter.style = {state.theme.background, state.theme.accent,
                                           Emphasis::Standout};
  }
  return layer;
}

}  // namespace emberdeep::ui
