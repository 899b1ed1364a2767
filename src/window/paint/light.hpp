#pragma once

// Smooth light over a map of square cells.
//
// Light is known only for whole cells, and tinting each tile would show its edges. Instead it goes
// into a tiny texture, of one texel to a cell, which the renderer stretches over the view and so
// blends from each centre to the next. One pass multiplies, to darken what is far or remembered.
// A second adds, for the haze round a flame.

#include "ui/model/map.hpp"
#include "ui/settings/colour.hpp"
#include "window/layout.hpp"
#include "window/sdl.hpp"

namespace emberdeep::window {

// What a cell's colours are multiplied by: warm near the lantern, cool and dim in memory.
ui::Rgb light_on(const ui::MapCell& cell);

// Lights what has been drawn of the map.
class Lighting {
 public:
  explicit Lighting(SDL_Renderer* renderer) : renderer_(renderer) {}

  void shine(const ui::MapModel& map, const Viewport& view);

 private:
  using Shade = ui::Rgb (*)(const ui::MapModel&, Point);
  void pass(Texture& texture, SDL_BlendMode mode, Shade shade, const ui::MapModel& map, Rect cells,
            const Viewport& view);

  SDL_Renderer* renderer_;
  Texture shadow_;
  Texture haze_;
};

}  // namespace emberdeep::window
