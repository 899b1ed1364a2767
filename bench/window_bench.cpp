// A full redraw in batches, beside the same picture with one SDL_RenderTexture for each piece.
// It needs a display, such as Xvfb's.

#include <benchmark/benchmark.h>

#include "assets/embedded.hpp"
#include "cells/layout.hpp"
#include "content/load.hpp"
#include "game/game.hpp"
#include "game/queries/queries.hpp"
#include "ui/ui.hpp"
#include "window/display.hpp"
#include "window/paint/painter.hpp"

namespace emberdeep::window {
namespace {

void submit_singly(SDL_Renderer* renderer, SDL_Texture* atlas, std::span<const Quad> quads) {
  for (const auto& [source, target, tint] : quads) {
    const SDL_FRect from = to_sdl_float(source);
    const SDL_FRect to = to_sdl_float(target);
    SDL_SetTextureColorMod(atlas, tint.colour.red, tint.colour.green, tint.colour.blue);
    SDL_SetTextureAlphaMod(atlas, static_cast<Uint8>(tint.opacity * 255 / 100));
    SDL_RenderTexture(renderer, atlas, &from, &to);
  }
}

// A first floor, all of it remembered.
cells::Frame mapped_floor(const std::shared_ptr<const Content>& content, Size screen) {
  const World world = new_world(content, {.seed = 7});
  View view = view_of(world);
  bounds(view.map.size()).for_each([&](Point at) {
    if (!view.map.is(at, Layer::Known)) view.map.set_terrain(at, Terrain::Floor);
  });
  ui::Ui screens({catalogue_of(*content), queries_of(world)});
  screens.begin(view);
  return cells::GridLayout().lay_out(screens.model(), screen);
}

void redraw(benchmark::State& state, const char* driver, const Submit& submit) {
  SDL_SetHint(SDL_HINT_RENDER_DRIVER, driver);
  SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
  const Result<Display> display = Display::open({.width = 1280, .height = 800});
  if (!display) {
    state.SkipWithError(display.error().message.c_str());
    return;
  }
  SDL_SetRenderVSync(display->renderer(), 0);
  const auto content = std::make_shared<const Content>(*load_content({embedded_folder("content")}));
  const Font font = *Font::load();
  const PaintState view{TextGrid::fit(font, display->pixels(), 1)};
  const cells::Frame frame = mapped_floor(content, view.grid.size);
  Painter painter(display->renderer(), font,
                  *load_sprites({embedded_folder("sprites")}, content->lexicon), submit);
  const auto draw = [&] {
    painter.paint(frame, view, {});
    SDL_RenderPresent(display->renderer());
  };
  draw();  // The first fills the atlas and compiles the shaders.
  for ([[maybe_unused]] auto turn : state) draw();
}

void whole_process(benchmark::internal::Benchmark* run) {
  run->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(redraw, software_batched, "software", submit_batch)->Apply(whole_process);
BENCHMARK_CAPTURE(redraw, software_singly, "software", submit_singly)->Apply(whole_process);
BENCHMARK_CAPTURE(redraw, opengl_batched, "opengl", submit_batch)->Apply(whole_process);
BENCHMARK_CAPTURE(redraw, opengl_singly, "opengl", submit_singly)->Apply(whole_process);

}  // namespace
}  // namespace emberdeep::window
