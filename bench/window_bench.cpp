// A frame of play, in batches, beside the same picture with one call of SDL for each piece.
// It needs a display, such as Xvfb's.

#include <benchmark/benchmark.h>

#include "assets/embedded.hpp"
#include "content/load.hpp"
#include "game/game.hpp"
#include "game/queries/queries.hpp"
#include "ui/ui.hpp"
#include "window/display.hpp"
#include "window/presenter.hpp"

namespace emberdeep::window {
namespace {

void submit_singly(SDL_Renderer* renderer, SDL_Texture* atlas, std::span<const Quad> quads) {
  SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
  for (const auto& [source, target, tint] : quads) {
    const SDL_FRect from = to_sdl_float(source);
    const SDL_FRect to = to_sdl_float(target);
    const auto [red, green, blue] = tint.colour;
    const auto alpha = static_cast<Uint8>(tint.opacity * 255 / 100);
    if (is_empty(source)) {
      SDL_SetRenderDrawColor(renderer, red, green, blue, alpha);
      SDL_RenderFillRect(renderer, &to);
      continue;
    }
    SDL_SetTextureColorMod(atlas, red, green, blue);
    SDL_SetTextureAlphaMod(atlas, alpha);
    SDL_RenderTexture(renderer, atlas, &from, &to);
  }
}

// A first floor, all of it remembered.
ui::ScreenModel mapped_floor(const std::shared_ptr<const Content>& content,
                             std::optional<ui::Action> action) {
  const World world = new_world(content, {.seed = 7});
  View view = view_of(world);
  bounds(view.map.size()).for_each([&](Point at) {
    if (!view.map.is(at, Layer::Known)) view.map.set_terrain(at, Terrain::Floor);
  });
  ui::Ui screens({catalogue_of(*content), queries_of(world)});
  screens.update(ui::UseDevice{ui::Device::Keyboard});
  screens.begin(view);
  if (action) screens.update(ui::Activate{ui::id_of(*action)});
  return screens.model();
}

// Each frame is laid out afresh, as one that follows a key is.
void redraw(benchmark::State& state, const char* driver, const Submit& submit,
            std::optional<ui::Action> action = {}) {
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
  Presenter presenter(font, {});
  presenter.resize(display->pixels(), 1, {});
  presenter.present(mapped_floor(content, action), {});
  Painter painter(display->renderer(), font,
                  *load_sprites({embedded_folder("sprites")}, content->lexicon), submit);
  const auto draw = [&] {
    const Time now = Clock::now();
    presenter.stir(now);
    presenter.arrange(now);
    painter.paint(presenter.sketch(now));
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
BENCHMARK_CAPTURE(redraw, software_menu, "software", submit_batch, ui::Action::Menu)
    ->Apply(whole_process);
BENCHMARK_CAPTURE(redraw, opengl_batched, "opengl", submit_batch)->Apply(whole_process);
BENCHMARK_CAPTURE(redraw, opengl_singly, "opengl", submit_singly)->Apply(whole_process);

}  // namespace
}  // namespace emberdeep::window
