#pragma once

#include <SDL3/SDL.h>

#include <memory>

#include "base/geometry.hpp"

namespace emberdeep::window {

template <auto Release>
struct Releaser {
  void operator()(auto* resource) const { Release(resource); }
};

// Owns something that a C library made.
template <class T, auto Release>
using Owned = std::unique_ptr<T, Releaser<Release>>;

using Texture = Owned<SDL_Texture, SDL_DestroyTexture>;

inline SDL_Rect to_sdl(Rect rect) {
  return {rect.x, rect.y, rect.width, rect.height};
}

inline SDL_FRect to_sdl_float(Rect rect) {
  return {static_cast<float>(rect.x), static_cast<float>(rect.y), static_cast<float>(rect.width),
          static_cast<float>(rect.height)};
}

}  // namespace emberdeep::window
