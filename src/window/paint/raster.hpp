#pragma once

// A picture that the game paints itself, one value for each pixel of a sprite.
//
// The ground is drawn at three or four times its sprites' size, so it has a tenth as many dots as
// the window has pixels. Painting and lighting those dots is cheap even with no graphics card, and
// leaves the renderer a single copy to stretch.

#include <cstdint>
#include <vector>

#include "sprites/sprites.hpp"
#include "window/sdl.hpp"

namespace emberdeep::window {

class Raster {
 public:
  explicit Raster(SDL_Renderer* renderer) : renderer_(renderer) {}

  // Makes it this size, and all black.
  void reset(Size size);
  Size size() const { return size_; }
  std::uint32_t* row(int y) { return &pixels_[static_cast<std::size_t>(y) * size_.width]; }

  // Its first dot is at `origin`. A dot that `window` would cut is left out, since SDL's software
  // renderer copies everything twice to clip a stretched picture.
  void show(Point origin, int dot, Rect window);

 private:
  SDL_Renderer* renderer_;
  Texture texture_;
  Size size_;
  std::vector<std::uint32_t> pixels_;
};

}  // namespace emberdeep::window
