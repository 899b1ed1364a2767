#include "window/paint/icons.hpp"
#include "window/paint/map_scene.hpp"

namespace emberdeep::window {
namespace {

std::optional<ui::Rgb> chart_colour(const MapScene& scene, Point at) {
  const ui::MapCell& cell = scene.map.cells[at];
  if (cell.visibility == ui::Visibility::Hidden) return std::nullopt;
  if (cell.tile.terrain == Terrain::Wall) return ui::rgb(0x8a8a9e);
  if (cell.qualities.has(Quality::Pit)) return ui::rgb(0x08060a);
  const ui::Rgb floor =
      cell.visibility == ui::Visibility::Visible ? ui::rgb(0x6a5238) : ui::rgb(0x2e2c3c);
  if (cell.ground.role == ui::Role::Stone) return floor;
  return blend(floor, scene.on_dark(scene.theme.hues[cell.ground.hue]), cell.hazardous ? 60 : 35);
}

// Marks a cell with a picture if there is room for one, and otherwise with a spot. A `weight` above
// 0 gives the spot an outline, and widens it by that many pixels where cells are tiny.
void paint_spot(const MapScene& scene, Point at, const Sprite* sprite, ui::Rgb colour, int weight) {
  const Rect cell = scene.view.pixels_of(at);
  if (scene.overview && sprite != nullptr && (weight > 0 || scene.view.tile >= 8)) {
    scene.brush.sprite(
        *sprite, around(cell.centre(), Sprite::kSide / 2 * std::max(1, scene.type.size / 13)));
    return;
  }
  const Rect spot = cell.grown(scene.view.tile < 6 ? weight : 0);
  if (weight > 0) scene.brush.fill(spot.grown(1), {kBlack});
  scene.brush.fill(spot, {colour});
}

// One rectangle for each run of one colour.
void paint_blocks(const MapScene& scene) {
  const Rect cells = scene.cells();
  for (int y = cells.y; y < cells.bottom(); ++y) {
    for (int x = cells.x, end = x; x < cells.right(); x = end) {
      const std::optional<ui::Rgb> colour = chart_colour(scene, {x, y});
      while (end < cells.right() && chart_colour(scene, {end, y}) == colour) ++end;
      Rect run = scene.view.pixels_of(Point{x, y});
      run.width *= end - x;
      if (colour) scene.brush.fill(run, {*colour});
    }
  }
}

}  // namespace

void paint_chart(const MapScene& scene) {
  paint_blocks(scene);
  scene.for_each_known([&](Point at, const ui::MapCell& cell) {
    if (cell.ground.role == ui::Role::WayOn || cell.fixture) {
      paint_spot(scene, at, scene.tileset.terrain(cell.tile.terrain, at),
                 scene.on_dark(scene.theme.hues[cell.ground.hue]),
                 cell.ground.role == ui::Role::WayOn ? 1 : 0);
    }
    if (cell.item)
      paint_spot(scene, at, likeness_of(scene.tileset, scene.theme, *cell.item).sprite,
                 ui::rgb(0x90e6d2), 0);
  });
  scene.for_each_known([&](Point at, const ui::MapCell& cell) {
    if (!cell.creature) return;
    const bool hero = cell.creature->id == kHeroId;
    const ui::Rgb other = ui::rgb(cell.creature->ally ? 0x9ad258 : 0xff4a3a);
    paint_spot(scene, at, likeness_of(scene.tileset, scene.theme, cell.creature->icon).sprite,
               hero ? kWhite : other, hero ? 1 : 0);
  });
  if (scene.overview && scene.map.cursor)
    scene.brush.outline(around(scene.view.pixels_of(*scene.map.cursor).centre(), scene.type.size),
                        2, {Palette::kGold});
}

}  // namespace emberdeep::window
