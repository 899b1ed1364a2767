#pragma once

// One texture that holds every sprite and letter in use.
//
// A graphics card draws thousands of rectangles in one call, but only if they all come from one
// texture. So each picture is copied into the atlas the first time that it is asked for. They are
// packed in shelves: left to right, and then on a new shelf below the tallest so far.
//
//   +--+--+----+-+
//   |a |@ |orc |.|
//   +--+-++----+-+
//   |rat |  <- the next goes here
//   +----+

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
