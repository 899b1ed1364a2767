#include "window/paint/painter.hpp"

#include "window/paint/pieces.hpp"
#include "window/paint/scenery.hpp"

namespace emberdeep::window {

Painter::Painter(SDL_Renderer* renderer, Font font, Sprites sprites, Submit submit)
    : renderer_(renderer),
      sprites_(std::move(sprites)),
      pictures_(sprites_, ""),
      letters_(no_sprites_, ""),
      brush_(renderer, std::move(font), std::move(submit)),
      raster_(renderer) {}

void Painter::paint(const Shot& shot) {
  paint_all(shot);
  // Letters in sizes that are no longer used are dropped only when their room is needed.
  if (!brush_.atlas().overflowed()) return;
  brush_.atlas().clear();
  paint_all(shot);
}

void Painter::forget() {
  brush_.atlas().clear();
  raster_ = Raster(renderer_);
}

MapScene Painter::scene_of(const Shot& shot, const Tileset& tileset, Viewport view) {
  const auto* menu = std::get_if<ui::MenuPanel>(&shot.model.panel);
  return {.brush = brush_,
          .theme = shot.model.theme,
          .map = *shot.model.map,
          .tileset = tileset,
          .animator = shot.animator,
          .view = view,
          .clear = shot.layout.clear,
          .type = shot.metrics.small(Typeface::Bold),
          .now = shot.now,
          .life = shot.life,
          .overview = std::holds_alternative<ui::OverviewPanel>(shot.model.panel),
          .gloom = menu != nullptr && menu->mood == ui::Mood::Defeat ? shot.entrance : 0};
}

void Painter::paint_all(const Shot& shot) {
  SDL_SetRenderDrawColor(renderer_, 0, 0, 0, SDL_ALPHA_OPAQUE);
  SDL_RenderClear(renderer_);
  const std::optional<ui::MapModel>& map = shot.model.map;
  if (map && map->act_id != pictures_.act_id()) pictures_ = Tileset(sprites_, map->act_id);
  const Tileset& map_pictures = shot.tiles ? pictures_ : letters_;
  const Rect window = bounds(shot.metrics.pixels);
  if (map && shot.view) {
    MapScene scene = scene_of(shot, map_pictures, *shot.view);
    scene.veil = rounded(shot.layout.veil * shot.entrance);
    brush_.darken_by(scene.veil);
    paint_map(scene);
    brush_.darken_by(0);
    brush_.fill(window, {ui::rgb(0xffe0a0), rounded(70 * shot.flash)});
  } else {
    paint_scenery(brush_, raster_, pictures_, shot.metrics.pixels, shot.layout.veil, shot.life);
  }
  paint_overlays(shot, map_pictures);
  brush_.flush();
}

void Painter::paint_map(const MapScene& scene) {
  if (is_empty(scene.cells())) return;
  if (scene.view.tile < Sprite::kSide) {
    paint_chart(scene);
    return;
  }
  paint_ground(scene, raster_);
  paint_light(scene, raster_);
  raster_.show(scene.view.pixels_of(scene.cells().corner()).corner(), scene.view.dot(),
               scene.view.area);
  paint_things(scene);
  paint_guides(scene);
  paint_creatures(scene);
  paint_motes(scene);
  paint_signs(scene);
  paint_animations(scene);
}

void Painter::paint_overlays(const Shot& shot, const Tileset& map_pictures) {
  const auto minimap = [&](Rect area) {
    const ui::MapModel& map = *shot.model.map;
    const int tile = fitting_tile(map, area, 2 * shot.metrics.dot());
    const Rect known = known_bounds(map);
    const Point origin = centred_in(area, {known.width * tile, known.height * tile}).corner() -
                         (known.corner() * tile);
    brush_.clip_to(area);
    brush_.fill(area, {ui::rgb(0x0b090e)});
    paint_chart(scene_of(shot, map_pictures, {area, tile, origin}));
  };
  const PiecePainter painter{
      brush_, shot.model.theme, pictures_, map_pictures, shot.metrics.dot(), shot.life, minimap};
  for (const Overlay& overlay : shot.layout.overlays) {
    if (overlay.kind == Overlay::Kind::Dialog) brush_.fade_to(rounded(100 * shot.entrance));
    if (overlay.kind == Overlay::Kind::Moment) brush_.fade_to(rounded(100 * shot.moment));
    painter.paint(overlay);
    brush_.fade_to(100);
  }
  if (shot.focus) painter.paint_focus(*shot.focus, shot.firm_focus);
  if (shot.tooltip) painter.paint(*shot.tooltip);
}

}  // namespace emberdeep::window
