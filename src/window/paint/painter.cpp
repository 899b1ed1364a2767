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

void Painter::paint(const Sketch& sketch) {
  paint_all(sketch);
  // Letters in sizes that are no longer used are dropped only when their room is needed.
  if (!brush_.atlas().overflowed()) return;
  brush_.atlas().clear();
  paint_all(sketch);
}

void Painter::set_sprites(Sprites sprites) {
  sprites_ = std::move(sprites);
  pictures_ = Tileset(sprites_, "");
  forget();
}

void Painter::forget() {
  brush_.atlas().clear();
  raster_ = Raster(renderer_);
}

MapScene Painter::scene_of(const Sketch& sketch, const Tileset& tileset, Viewport view) {
  const auto* menu = std::get_if<ui::MenuPanel>(&sketch.model.panel);
  return {.brush = brush_,
          .theme = sketch.model.theme,
          .map = *sketch.model.map,
          .tileset = tileset,
          .animator = sketch.animator,
          .view = view,
          .clear = sketch.layout.clear,
          .type = sketch.metrics.small(Typeface::Bold),
          .now = sketch.now,
          .ambient_time = sketch.ambient_time,
          .overview = std::holds_alternative<ui::OverviewPanel>(sketch.model.panel),
          .gloom = menu != nullptr && menu->mood == ui::Mood::Defeat ? sketch.entrance : 0};
}

void Painter::paint_all(const Sketch& sketch) {
  SDL_SetRenderDrawColor(renderer_, 0, 0, 0, SDL_ALPHA_OPAQUE);
  SDL_RenderClear(renderer_);
  const std::optional<ui::MapModel>& map = sketch.model.map;
  if (map && map->act_id != pictures_.act_id())
    pictures_ = Tileset(sprites_, map->act_id, map->stonework);
  const Tileset& map_pictures = sketch.tiles ? pictures_ : letters_;
  const Rect window = bounds(sketch.metrics.pixels);
  if (map && sketch.view) {
    MapScene scene = scene_of(sketch, map_pictures, *sketch.view);
    scene.veil = rounded(sketch.layout.veil * sketch.entrance);
    brush_.darken_by(scene.veil);
    paint_map(scene);
    brush_.darken_by(0);
    brush_.fill(window, {ui::rgb(0xffe0a0), rounded(70 * sketch.flash)});
  } else {
    paint_scenery(brush_, raster_, pictures_, sketch.metrics.pixels, sketch.layout.veil,
                  sketch.ambient_time);
  }
  paint_boxes(sketch, map_pictures);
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
  paint_sparks(scene);
  paint_signs(scene);
  paint_animations(scene);
}

void Painter::paint_boxes(const Sketch& sketch, const Tileset& map_pictures) {
  const auto minimap = [&](Rect area) {
    const ui::MapModel& map = *sketch.model.map;
    const int tile = fitting_tile(map, area, 2 * sketch.metrics.dot());
    const Rect known = known_bounds(map);
    const Point origin = centred_in(area, {known.width * tile, known.height * tile}).corner() -
                         (known.corner() * tile);
    brush_.clip_to(area);
    brush_.fill(area, {ui::rgb(0x0b090e)});
    paint_chart(scene_of(sketch, map_pictures, {area, tile, origin}));
  };
  const PiecePainter painter{brush_,       sketch.model.theme,   pictures_,
                             map_pictures, sketch.metrics.dot(), sketch.ambient_time,
                             minimap};
  for (const Box& box : sketch.layout.boxes) {
    if (box.kind == Box::Kind::Dialog) brush_.fade_to(rounded(100 * sketch.entrance));
    if (box.kind == Box::Kind::Moment) brush_.fade_to(rounded(100 * sketch.moment));
    painter.paint(box);
    brush_.fade_to(100);
  }
  if (sketch.focus) painter.paint_focus(*sketch.focus, sketch.firm_focus);
  if (sketch.tooltip) painter.paint(*sketch.tooltip);
}

}  // namespace emberdeep::window
