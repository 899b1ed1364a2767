// The sparks that rise from whatever burns on the map, and the lantern with its own.

#include "base/hash.hpp"
#include "window/paint/flame.hpp"
#include "window/paint/light.hpp"
#include "window/paint/map_scene.hpp"
#include "window/paint/motes.hpp"
#include "window/paint/wicks.hpp"

namespace emberdeep::window {
namespace {

// The lantern hangs at the hero's side, and the size of its flame says how far it is turned up.
void paint_lantern(const MapScene& scene) {
  const ui::Lamp& lamp = scene.map.lamp;
  const int dot = scene.view.dot();
  const Rect cell = scene.view.pixels_of(lamp.in_hand ? Vec::of(lamp.at) +
                                                            scene.animator.shift(kHeroId, scene.now)
                                                      : Vec::of(lamp.at));
  const Point base = cell.corner() + (lamp.in_hand ? Point{15, 12} : Point{8, 10}) * dot;
  const int level = static_cast<int>(lamp.flame);
  const ui::Rgb colour =
      lamp.is_ember ? ui::rgb(0xff6a28) : flame_colour(scene.theme, lamp.flame, lamp.wick);
  if (lamp.in_hand && scene.tileset.overlay("lantern") != nullptr) {
    const Rect glass{base.x - (2 * dot), base.y - (4 * dot), 4 * dot, 4 * dot};
    scene.brush.fill({glass.x, glass.y - dot, glass.width, 6 * dot}, {ui::rgb(0x503a2c)});
    scene.brush.fill(glass, {level == 0 ? ui::rgb(0x383446) : blend(colour, kBlack, 45)});
    if (level > 0) paint_flame(scene.brush, base, dot, 2 * level, colour, scene.ambient_time);
  }
  // Sparks that hang still would look like dirt, but a wick must be known by them.
  if (level == 0 || (scene.ambient_time == 0 && !lamp.wick)) return;
  Motes motes{base, lamp.is_ember ? 26 : level * level, scene.view.tile * (2 + level) / 3, dot,
              colour};
  if (lamp.wick) {
    const WickLook look = look_of_wick(scene.theme, *lamp.wick);
    motes = {base, motes.count + 16, motes.reach * 3 / 2, dot, colour, look.path, look.shape};
  }
  paint_motes(scene.brush, motes, scene.ambient_time);
}

}  // namespace

void paint_sparks(const MapScene& scene) {
  if (scene.overview || scene.gloom > 0) return;
  scene.for_each_known([&](Point at, const ui::MapCell& cell) {
    const bool burns = cell.tile.fire > 0 || cell.qualities.has(Quality::Hot);
    const int seed = (at.y * 1024) + at.x;
    if (!burns || cell.visibility != ui::Visibility::Visible ||
        (is_molten(cell) && scramble(seed) % 4 != 0))
      return;
    paint_motes(scene.brush,
                {.source = scene.view.pixels_of(Vec::of(at) + Vec{0, -0.2}).centre(),
                 .count = is_molten(cell) ? 1 : 4,
                 .reach = scene.view.tile,
                 .dot = scene.view.dot(),
                 .colour = ui::rgb(0xff9a30),
                 .seed = seed},
                scene.ambient_time);
  });
  paint_lantern(scene);
}

}  // namespace emberdeep::window
