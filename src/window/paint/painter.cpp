#include "window/paint/painter.hpp"

#include "window/paint/backdrop.hpp"

namespace emberdeep::window {

Painter::Painter(SDL_Renderer* renderer, Font font, Sprites sprites, Submit submit)
    : renderer_(renderer),
      sprites_(std::move(sprites)),
      brush_(renderer, std::move(font), std::move(submit)),
      lighting_(renderer) {}

void Painter::paint(const ui::Frame& frame, const Conditions& conditions, Time now) {
  paint_all(frame, conditions, now);
  // Letters in sizes that are no longer used are dropped only when their room is needed.
  if (!brush_.atlas().overflowed()) return;
  brush_.atlas().clear();
  paint_all(frame, conditions, now);
}

void Painter::forget() {
  brush_.atlas().clear();
  lighting_ = Lighting(renderer_);
}

void Painter::paint_all(const ui::Frame& frame, const Conditions& conditions, Time now) {
  const auto& [grid, preferences, motion, notice] = conditions;
  const auto [red, green, blue] = frame.background;
  SDL_SetRenderDrawColor(renderer_, red, green, blue, SDL_ALPHA_OPAQUE);
  SDL_RenderClear(renderer_);
  viewport_.reset();
  const Lettering lettering{brush_, frame, grid};
  const Tileset tileset(preferences.tiles ? sprites_ : no_sprites_,
                        frame.map ? frame.map->act_id : "");
  if (frame.map) {
    const ui::MapLayer& map = *frame.map;
    viewport_ = camera_.aim(map, grid.bled(map.area), preferences.zoom, motion.glide(kHeroId, now));
    paint_map({brush_, frame, map, tileset, motion, *viewport_, now, frame.step.serial});
  } else if (preferences.tiles) {
    paint_backdrop(lettering);
  }
  lettering.paint_paper();
  lettering.paint_text(tileset);
  if (frame.tooltip && viewport_) lettering.paint_tooltip(*viewport_);
  if (!notice.empty()) lettering.paint_notice(notice);
  brush_.flush();
}

void Painter::paint_map(const Stage& stage) {
  const SDL_Rect clip = to_sdl(stage.view.area);
  SDL_SetRenderClipRect(renderer_, &clip);
  brush_.fill(stage.view.area, {stage.on_dark(stage.frame.background)});
  paint_ground(stage);
  brush_.flush();
  lighting_.shine(stage.map, stage.view);
  paint_things(stage);
  paint_creatures(stage);
  paint_flourishes(stage);
  brush_.flush();
  SDL_SetRenderClipRect(renderer_, nullptr);
}

void Painter::paint_backdrop(const Lettering& lettering) {
  const TextGrid& grid = lettering.grid;
  const Rect area = grid.bled({0, 0, grid.size.width, grid.size.height - 1});
  const Viewport view{area, tile_side(area, 0)};
  const Rect page = lettering.page().grown(grid.cell.height);
  const Rect hall = view.cells_in_view();
  const ui::MapLayer map =
      backdrop({hall.width, hall.height}, Viewport{page, view.tile}.cells_in_view());
  paint_map({brush_, lettering.frame, map, Tileset(sprites_, map.act_id), Motion(), view});
  // Layer upon layer gives the page a soft edge.
  for (int layer = 0; layer < 4; ++layer) {
    brush_.fill(page.grown(-layer * view.dot()), {lettering.frame.background, 50});
  }
}

}  // namespace emberdeep::window
