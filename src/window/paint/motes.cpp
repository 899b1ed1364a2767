#include "window/paint/motes.hpp"

#include <numbers>

#include "base/hash.hpp"
#include "window/paint/light.hpp"
#include "window/paint/map_scene.hpp"
#include "window/paint/wicks.hpp"

namespace emberdeep::window {
namespace {

// From 0 to 1.
double chance_of(int seed) {
  return static_cast<double>(scramble(seed) % 1024) / 1024;
}

// In parts of the reach.
Vec place_of_mote(Motes::Path path, double age, double pick) {
  const double angle = 2 * std::numbers::pi * pick;
  switch (path) {
    case Motes::Path::Rising:
      return {((pick - 0.5) * (0.3 + age)) + (0.06 * std::sin(angle + (7 * age))), -age};
    case Motes::Path::Falling:
      return {((pick - 0.5) * 2) + (0.08 * std::sin(angle + (5 * age))), (1.4 * age) - 0.9};
    case Motes::Path::Circling:
      return Vec{std::cos(angle + (3 * age)), 0.6 * std::sin(angle + (3 * age))} * 0.75;
    case Motes::Path::Fleeing:
      break;
  }
  return Vec{std::cos(angle), std::sin(angle)} * (0.2 + age);
}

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
    if (level > 0) paint_flame(scene.brush, base, dot, 2 * level, colour, scene.life);
  }
  // Sparks that hang still would look like dirt, but a wick must be known by them.
  if (level == 0 || (scene.life == 0 && !lamp.wick)) return;
  Motes motes{base, lamp.is_ember ? 26 : level * level, scene.view.tile * (2 + level) / 3, dot,
              colour};
  if (lamp.wick) {
    const WickLook look = look_of_wick(scene.theme, *lamp.wick);
    motes = {base, motes.count + 16, motes.reach * 3 / 2, dot, colour, look.path, look.shape};
  }
  paint_motes(scene.brush, motes, scene.life);
}

}  // namespace

void paint_motes(Brush& brush, const Motes& motes, double seconds) {
  const int dot = motes.dot;
  for (int index = 0; index < motes.count; ++index) {
    const int seed = (motes.seed * 131) + index;
    const double lives = (seconds * (0.25 + (0.3 * chance_of(seed)))) + chance_of(seed + 7919);
    const double age = lives - std::floor(lives);
    const Vec place =
        place_of_mote(motes.path, age, chance_of((seed * 31) + static_cast<int>(lives))) *
        motes.reach;
    const Rect speck{motes.source.x + rounded(place.x), motes.source.y + rounded(place.y), dot,
                     dot};
    const Tint tint{blend(motes.colour, kWhite, rounded(50 * (1 - age))),
                    rounded(130 * std::min(4 * age, 1 - age))};
    brush.fill(speck, tint);
    if (motes.shape == Motes::Shape::Speck) continue;
    for (const Point way : kFourWays) {
      if (way.x == 0 || motes.shape == Motes::Shape::Cross)
        brush.fill(moved(speck, way * dot), {motes.colour, tint.opacity * 2 / 3});
    }
  }
}

void paint_flame(Brush& brush, Point base, int dot, int height, ui::Rgb colour, double seconds) {
  const double tall = height * (1 + (0.12 * flicker(seconds, 3)));
  const std::array layers{std::pair(1.0, blend(colour, ui::rgb(0xd43f3c), 30)),
                          std::pair(0.72, colour), std::pair(0.42, blend(colour, kWhite, 80))};
  for (const auto& [share, ink] : layers) {
    const int rows = std::max(1, rounded(tall * share));
    for (int row = 0; row < rows; ++row) {
      const double up = (row + 0.5) / rows;
      const int half = std::max(
          1, rounded(height * share * 0.36 * std::sin(std::numbers::pi * std::pow(up, 0.6))));
      const int sway = rounded(up * up * height * 0.16 * flicker(seconds - (up * 0.2), 1));
      brush.fill({base.x + ((sway - half) * dot), base.y - ((row + 1) * dot), 2 * half * dot, dot},
                 {ink});
    }
  }
}

void paint_motes(const MapScene& scene) {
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
                scene.life);
  });
  paint_lantern(scene);
}

}  // namespace emberdeep::window
