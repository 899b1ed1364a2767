#pragma once

#include "ui/model/map.hpp"
#include "window/layout.hpp"
#include "window/sdl.hpp"

namespace emberdeep::window {

// What a cell's colours are multiplied by: warm near the lantern, cool and dim in memory.
ui::Rgb light_on(const ui::MapCell& cell);

// Lights what has been drawn of the map. Each pass is a texture of one texel to a cell, which
// the renderer stretches smoothly over the view.
class Lighting {
 public:
  explicit Lighting(SDL_Renderer* renderer) : renderer_(renderer) {}

  void shine(const ui::Map& map, const Viewport& view);

 private:
  using Shade = ui::Rgb (*)(const ui::Map&, Point);
  void pass(Texture& texture, SDL_BlendMode mode, Shade shade, const ui::Map& map, Rect cells,
            const Viewport& view);

  SDL_Renderer* renderer_;
  Texture shadow_;
  Texture haze_;
};

}  // namespace emberdeep::window
