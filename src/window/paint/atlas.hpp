#pragma once

#include <map>

#include "sprites/sprites.hpp"
#include "window/paint/font.hpp"
#include "window/sdl.hpp"

namespace emberdeep::window {

enum class Finish : std::uint8_t {
  Plain,
  Faded,       // With most of its colour drained, for memory.
  Silhouette,  // All white.
};

// One texture that holds every picture in use, so that they can all be drawn in one call.
// Each is put there the first time that it is asked for.
class Atlas {
 public:
  static constexpr int kSide = 2048;

  struct Entry {
    Rect source;
    Point offset;  // From the corner of its cell.
  };

  Atlas(SDL_Renderer* renderer, Font font);

  SDL_Texture* texture() const { return texture_.get(); }
  const Font& font() const { return font_; }

  Rect white() const { return white_; }
  Entry letter(Letter letter);
  Rect sprite(const Sprite& sprite, Finish finish);

  // Something did not fit, and was given as an empty rectangle.
  bool overflowed() const { return overflowed_; }
  void clear();

 private:
  Entry add(const Bitmap& bitmap);

  SDL_Renderer* renderer_;
  Font font_;
  Texture texture_;
  Rect shelf_;  // The part of the current row of pictures that is taken.
  Rect white_;
  bool overflowed_ = false;
  std::map<Letter, Entry> letters_;
  std::map<std::pair<const Sprite*, Finish>, Rect> sprites_;
};

}  // namespace emberdeep::window
