#include "window/paint/stage.hpp"

namespace emberdeep::window {
namespace {

Rect speck(const Stage& stage, Vec place, int radius) {
  const Point centre = stage.view.pixels_of(place).centre();
  return Rect{centre.x, centre.y, 0, 0}.grown(radius);
}

void paint_missile(const Stage& stage, const Flourish& missile) {
  constexpr int kTrail = 6;
  const int dot = stage.view.dot();
  for (int behind = kTrail; behind > 0; --behind) {
    const Vec place = missile.place(stage.now - milliseconds(4 * behind));
    stage.brush.fill(speck(stage, place, dot), {missile.colour, 100 - (14 * behind)});
  }
  stage.brush.fill(speck(stage, missile.place(stage.now), 2 * dot), {missile.colour});
  stage.brush.fill(speck(stage, missile.place(stage.now), dot), {kWhite});
}

void paint_flourish(const Stage& stage, const Flourish& flourish) {
  const int left = rounded(100 * (1 - flourish.interval.progress(stage.now)));
  const Vec place = flourish.place(stage.now);
  const Rect cell = stage.view.pixels_of(place);
  switch (flourish.form) {
    case Flourish::Form::Missile:
      paint_missile(stage, flourish);
      break;
    case Flourish::Form::Blast:
      stage.brush.fill(cell, {ui::blend(flourish.colour, kWhite, left * left / 160), left * 3 / 4});
      break;
    case Flourish::Form::Spark:
      stage.brush.fill(speck(stage, place, stage.view.dot()), {flourish.colour, left});
      break;
    case Flourish::Form::Number: {
      // Words are smaller than numbers, as they matter less.
      const int size = stage.view.tile * (flourish.text.back() > '9' ? 3 : 5) / 10;
      stage.brush.label(flourish.text, cell.centre(), std::max(12, size),
                        {flourish.colour, std::min(100, 3 * left)});
      break;
    }
  }
}

}  // namespace

void paint_flourishes(const Stage& stage) {
  for (Flourish flourish : stage.motion.flourishes()) {
    if (!flourish.interval.covers(stage.now)) continue;
    if (flourish.element)
      flourish.colour = stage.on_dark(stage.map.element_colours[*flourish.element]);
    paint_flourish(stage, flourish);
  }
}

}  // namespace emberdeep::window
