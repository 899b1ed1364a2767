#include "window/paint/atlas.hpp"

#include "window/tint.hpp"

namespace emberdeep::window {
namespace {

constexpr std::uint32_t kWhitePixel = 0xffffffff;

std::uint32_t finished(std::uint32_t pixel, Finish finish) {
  if (pixel == 0 || finish == Finish::Plain) return pixel;
  if (finish == Finish::Silhouette) return kWhitePixel;
  const ui::Rgb colour = ui::rgb(pixel);
  const int grey = ((3 * colour.red) + (6 * colour.green) + colour.blue) / 10;
  return opaque_pixel(ui::blend(colour, ui::rgb(grey * 0x010101), 65));
}

}  // namespace

Atlas::Atlas(SDL_Renderer* renderer, Font font) : renderer_(renderer), font_(std::move(font)) {
  clear();
}

Atlas::Entry Atlas::letter(Letter letter) {
  const auto [place, is_new] = letters_.try_emplace(letter);
  if (is_new) place->second = add(font_.rasterise(letter));
  return place->second;
}

Rect Atlas::sprite(const Sprite& sprite, Finish finish) {
  const auto [place, is_new] = sprites_.try_emplace({&sprite, finish});
  if (is_new) {
    Bitmap bitmap{bounds(sprite.size)};
    for (const std::uint32_t pixel : sprite.pixels)
      bitmap.pixels.push_back(finished(pixel, finish));
    place->second = add(bitmap).source;
  }
  return place->second;
}

void Atlas::clear() {
  texture_.reset(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC,
                                   kSide, kSide));
  SDL_SetTextureBlendMode(texture(), SDL_BLENDMODE_BLEND);
  SDL_SetTextureScaleMode(texture(), SDL_SCALEMODE_NEAREST);
  shelf_ = {};
  overflowed_ = false;
  letters_.clear();
  sprites_.clear();
  // A source with no size tells SDL's software renderer that it need only fill.
  white_ = add({{0, 0, 4, 4}, std::vector(16, kWhitePixel)}).source.grown(-2);
}

Atlas::Entry Atlas::add(const Bitmap& bitmap) {
  if (bitmap.pixels.empty()) return {};
  if (shelf_.width + bitmap.box.width > kSide) shelf_ = {0, shelf_.bottom(), 0, 0};
  const Rect source{shelf_.width, shelf_.y, bitmap.box.width, bitmap.box.height};
  if (source.right() > kSide || source.bottom() > kSide) {
    overflowed_ = true;
    return {};
  }
  shelf_.width = source.right();
  shelf_.height = std::max(shelf_.height, source.height);
  const SDL_Rect place = to_sdl(source);
  SDL_UpdateTexture(texture(), &place, bitmap.pixels.data(), source.width * 4);
  return {source, bitmap.box.corner()};
}

}  // namespace emberdeep::window
