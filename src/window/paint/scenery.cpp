#include "window/paint/scenery.hpp"

#include "window/paint/flame.hpp"
#include "window/paint/motes.hpp"

namespace emberdeep::window {

void paint_scenery(Brush& brush, Raster& raster, const Tileset& tileset, Size window, int veil,
                   double seconds) {
  const bool tall = window.height > window.width;
  const Sprite* scene = tileset.scene(tall ? "title_tall" : "title_wide");
  if (scene == nullptr) return;
  const Size size = scene->size;
  const int dot = std::max((window.width + size.width - 1) / size.width,
                           (window.height + size.height - 1) / size.height);
  // Where it does not fit, the wide painting loses its top, and the tall one mostly its dark foot.
  const Point spare{(size.width * dot) - window.width, (size.height * dot) - window.height};
  const Point origin{-spare.x / 2 / dot * dot, -(tall ? spare.y / 4 : spare.y) / dot * dot};

  // Whatever is warm in the painting is firelight, and flickers.
  const int cold = 100 - veil;
  const int warm = rounded(cold * (1 + (0.07 * flicker(seconds * 0.6, 0))));
  raster.reset(size);
  bounds(size).for_each([&](Point at) {
    const ui::Rgb colour = ui::rgb(scene->pixels[(at.y * size.width) + at.x]);
    const int percent = colour.red > colour.blue + 24 ? warm : cold;
    const auto part = [&](int value) {
      return static_cast<std::uint8_t>(std::min(255, value * percent / 100));
    };
    raster.row(at.y)[at.x] =
        opaque_pixel({part(colour.red), part(colour.green), part(colour.blue)});
  });
  raster.show(origin, dot, bounds(window));

  const Point ember = tall ? Point{100, 104} : Point{205, 94};
  brush.fade_to(cold);
  paint_motes(brush, {origin + (ember * dot), 36, 80 * dot, dot, ui::rgb(0xff8a28)}, seconds * 0.5);
  brush.fade_to(100);
}

}  // namespace emberdeep::window
