#include "window/paint/painter.hpp"

#include "base/algorithms.hpp"

namespace emberdeep::window {

bool is_typing(const ui::Frame& frame) {
  return frame.caret && frame.cells.contains(*frame.caret) &&
         !frame.cells[*frame.caret].shows_map && !(frame.map && frame.map->cursor);
}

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
  if (frame.map) {
    const ui::MapLayer& map = *frame.map;
    const Tileset tileset(preferences.tiles ? sprites_ : no_sprites_, map.act_id);
    viewport_ = camera_.aim(map, grid.bled(map.area), preferences.zoom, motion.glide(kHeroId, now));
    paint_map({brush_, map, tileset, motion, *viewport_, now, frame.step.serial});
  }
  paint_paper(frame, grid);
  paint_text(frame, grid);
  if (!notice.empty()) paint_notice(conditions);
  brush_.flush();
}

void Painter::paint_map(const Stage& stage) {
  const SDL_Rect clip = to_sdl(stage.view.area);
  SDL_SetRenderClipRect(renderer_, &clip);
  paint_ground(stage);
  brush_.flush();
  lighting_.shine(stage.map, stage.view);
  paint_things(stage);
  paint_creatures(stage);
  paint_flourishes(stage);
  brush_.flush();
  SDL_SetRenderClipRect(renderer_, nullptr);
}

// One rectangle for each run of cells on the same paper.
void Painter::paint_paper(const ui::Frame& frame, const TextGrid& grid) {
  const auto paper_at = [&](Point at) -> std::optional<ui::Rgb> {
    const ui::Cell& cell = frame.cells[at];
    const bool over_map = frame.map && frame.map->area.contains(at);
    if (over_map ? cell.shows_map : cell.style.paper == frame.background) return std::nullopt;
    return cell.style.paper;
  };
  const Size size = frame.cells.size();
  for (int y = 0; y < size.height; ++y) {
    for (Rect run{0, y, 1, 1}; run.x < size.width; run = {run.right(), y, 1, 1}) {
      const std::optional<ui::Rgb> paper = paper_at(run.corner());
      while (run.right() < size.width && paper_at({run.right(), y}) == paper) ++run.width;
      if (paper) brush_.fill(grid.pixels_of(run), {*paper});
    }
  }
}

void Painter::paint_text(const ui::Frame& frame, const TextGrid& grid) {
  bounds(frame.cells.size()).for_each([&](Point at) {
    const ui::Cell& cell = frame.cells[at];
    if (cell.shows_map) return;
    brush_.glyph(cell.glyph, grid.pixels_of({at.x, at.y, 1, 1}), grid.font_size, {cell.style.ink},
                 cell.style.emphasis == ui::Emphasis::Strong);
  });
  if (!is_typing(frame)) return;
  Rect caret = grid.pixels_of({frame.caret->x, frame.caret->y, 1, 1});
  caret.width = std::max(1, caret.width / 5);
  brush_.fill(caret, {frame.cells[*frame.caret].style.ink});
}

void Painter::paint_notice(const Conditions& conditions) {
  const TextGrid& grid = conditions.grid;
  const ui::Theme theme;
  const int width = count_of(conditions.notice) + 4;
  const Rect box = grid.pixels_of({(grid.size.width - width) / 2, 1, width, 2});
  brush_.fill(box, {theme.background, 90});
  brush_.outline(box, 1, {theme.border});
  brush_.label(conditions.notice, box.centre(), grid.font_size, {theme.accent});
}

}  // namespace emberdeep::window
