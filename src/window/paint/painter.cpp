#include "window/paint/painter.hpp"

#include "window/paint/backdrop.hpp"

namespace emberdeep::window {

Painter::Painter(SDL_Renderer* renderer, Font font, Sprites sprites, Submit submit)
    : renderer_(renderer),
      sprites_(std::move(sprites)),
      brush_(renderer, std::move(font), std::move(submit)),
      lighting_(renderer) {}

void Painter::paint(const cells::Frame& frame, const PaintState& state, Time now) {
  paint_all(frame, state, now);
  // Letters in sizes that are no longer used are dropped only when their room is needed.
  if (!brush_.atlas().overflowed()) return;
  brush_.atlas().clear();
  paint_all(frame, state, now);
}

void Painter::forget() {
  brush_.atlas().clear();
  lighting_ = Lighting(renderer_);
}

void Painter::paint_all(const cells::Frame& frame, const PaintState& state, Time now) {
  const auto& [grid, preferences, animator, notice] = state;
  const auto [red, green, blue] = frame.model.theme.background;
  SDL_SetRenderDrawColor(renderer_, red, green, blue, SDL_ALPHA_OPAQUE);
  SDL_RenderClear(renderer_);
  viewport_.reset();
  const TextLayer text_layer{brush_, frame, grid};
  const Tileset tileset(preferences.tiles ? sprites_ : no_sprites_,
                        frame.model.map ? frame.model.map->act_id : "");
  if (frame.model.map) {
    const ui::MapModel& map = *frame.model.map;
    const Rect area = grid.bled(frame.map_area);
    viewport_ = frame.shows<ui::OverviewPanel>()
                    ? showing_all_known(map, area)
                    : camera_.aim(map, area, preferences.zoom, animator.glide(kHeroId, now));
    paint_map({brush_, frame, map, tileset, animator, *viewport_, now, frame.model.step.serial});
  } else if (preferences.tiles) {
    paint_backdrop(text_layer);
  }
  text_layer.paint_paper();
  text_layer.paint_text(tileset);
  if (frame.tooltip && viewport_) text_layer.paint_tooltip(*viewport_);
  if (!notice.empty()) text_layer.paint_notice(notice);
  brush_.flush();
}

void Painter::paint_map(const MapScene& scene) {
  const SDL_Rect clip = to_sdl(scene.view.area);
  SDL_SetRenderClipRect(renderer_, &clip);
  brush_.fill(scene.view.area, {scene.on_dark(scene.frame.model.theme.background)});
  paint_ground(scene);
  brush_.flush();
  lighting_.shine(scene.map, scene.view);
  paint_things(scene);
  paint_creatures(scene);
  paint_animations(scene);
  brush_.flush();
  SDL_SetRenderClipRect(renderer_, nullptr);
}

void Painter::paint_backdrop(const TextLayer& text_layer) {
  const TextGrid& grid = text_layer.grid;
  const Rect area = grid.bled({0, 0, grid.size.width, grid.size.height - 1});
  const Viewport view{area, tile_side(area, 0)};
  const Rect page = text_layer.page().grown(grid.cell.height);
  const Rect hall = view.cells_in_view();
  const ui::MapModel map =
      backdrop({hall.width, hall.height}, Viewport{page, view.tile}.cells_in_view());
  paint_map({brush_, text_layer.frame, map, Tileset(sprites_, map.act_id), Animator(), view});
  // Layer upon layer gives the page a soft edge.
  for (int layer = 0; layer < 4; ++layer) {
    brush_.fill(page.grown(-layer * view.dot()), {text_layer.frame.model.theme.background, 50});
  }
}

}  // namespace emberdeep::window
