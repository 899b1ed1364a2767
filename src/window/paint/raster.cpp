#include "window/paint/raster.hpp"

#include "window/geometry.hpp"

namespace emberdeep::window {

void Raster::reset(Size size) {
  size_ = size;
  pixels_.assign(static_cast<std::size_t>(size.width) * size.height, 0);
}

void Raster::show(Point origin, int dot, Rect window) {
  const auto first = [&](int gap) { return std::max(0, (gap + dot - 1) / dot); };
  const Rect source = intersection(
      bounds(size_),
      between({first(window.x - origin.x), first(window.y - origin.y)},
              {(window.right() - origin.x) / dot, (window.bottom() - origin.y) / dot}));
  if (is_empty(source)) return;
  if (!texture_ || texture_->w < source.width || texture_->h < source.height) {
    texture_.reset(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_XRGB8888,
                                     SDL_TEXTUREACCESS_STREAMING, (window.width / dot) + 1,
                                     (window.height / dot) + 1));
    SDL_SetTextureBlendMode(texture_.get(), SDL_BLENDMODE_NONE);
    SDL_SetTextureScaleMode(texture_.get(), SDL_SCALEMODE_NEAREST);
  }
  const SDL_Rect place = to_sdl(bounds(size_of(source)));
  SDL_UpdateTexture(texture_.get(), &place, row(source.y) + source.x, size_.width * 4);
  const SDL_FRect from = to_sdl_float(bounds(size_of(source)));
  const SDL_FRect to = to_sdl_float({origin.x + (source.x * dot), origin.y + (source.y * dot),
                                     source.width * dot, source.height * dot});
  SDL_RenderTexture(renderer_, texture_.get(), &from, &to);
}

}  // namespace emberdeep::window
