#include "base/unicode.hpp"
#include "window/paint/map_scene.hpp"

namespace emberdeep::window {
namespace {

Rect speck(const MapScene& scene, Vec place, int radius) {
  return around(scene.view.pixels_of(place).centre(), radius);
}

void paint_missile(const MapScene& scene, const Animation& missile) {
  constexpr int kTrail = 6;
  const int dot = scene.view.dot();
  for (int behind = kTrail; behind > 0; --behind) {
    const Vec place = missile.place(scene.now - milliseconds(4 * behind));
    scene.brush.fill(speck(scene, place, dot), {missile.colour, 100 - (14 * behind)});
  }
  scene.brush.fill(speck(scene, missile.place(scene.now), 2 * dot), {missile.colour});
  scene.brush.fill(speck(scene, missile.place(scene.now), dot), {kWhite});
}

void paint_animation(const MapScene& scene, const Animation& animation) {
  const int left = rounded(100 * (1 - animation.interval.progress(scene.now)));
  const Vec place = animation.place(scene.now);
  const Rect cell = scene.view.pixels_of(place);
  switch (animation.form) {
    case Animation::Form::Missile:
      paint_missile(scene, animation);
      break;
    case Animation::Form::Blast:
      scene.brush.fill(cell,
                       {ui::blend(animation.colour, kWhite, left * left / 160), left * 3 / 4});
      break;
    case Animation::Form::Spark:
      scene.brush.fill(speck(scene, place, scene.view.dot()), {animation.colour, left});
      break;
    case Animation::Form::Number: {
      // Words are smaller than numbers, as they matter less.
      const int size = scene.view.tile * (animation.text.back() > '9' ? 3 : 5) / 10;
      scene.brush.label(from_utf8(animation.text), cell.centre(),
                        {std::max(12, size), Typeface::Heading},
                        {animation.colour, std::min(100, 3 * left)});
      break;
    }
  }
}

}  // namespace

void paint_animations(const MapScene& scene) {
  for (Animation animation : scene.animator.animations()) {
    if (!animation.interval.covers(scene.now)) continue;
    if (animation.element)
      animation.colour =
          scene.on_dark(scene.theme.hues[scene.map.element_hues[*animation.element]]);
    paint_animation(scene, animation);
  }
}

}  // namespace emberdeep::window
