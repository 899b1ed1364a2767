#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "base/geometry.hpp"
#include "base/result.hpp"

namespace emberdeep::window {

// The build writes these from the installed Lato and DejaVu Serif.
std::string_view text_font_bytes();
std::string_view heading_font_bytes();

struct Bitmap {
  Rect box;                           // Where it goes, from the top left corner of its line.
  std::vector<std::uint32_t> pixels;  // Row by row, as 0xAARRGGBB.
};

enum class Typeface : std::uint8_t { Plain, Bold, Heading };

struct Type {
  int size = 0;  // Pixels to the em.
  Typeface face = Typeface::Plain;

  int line_height() const { return ((size * 5) + 3) / 4; }
  auto operator<=>(const Type&) const = default;
};

struct Letter {
  char32_t code = U' ';
  Type type;
  bool edge = false;  // Its outline, to go behind it over a picture.
  auto operator<=>(const Letter&) const = default;
};

// A character that neither face has is drawn as a question mark.
class Font {
 public:
  static Result<Font> load();

  bool has(char32_t code) const;
  int advance(char32_t code, Type type) const;
  int width(std::u32string_view text, Type type) const;

  // In white, to be tinted as it is drawn.
  Bitmap rasterise(Letter letter) const;

 private:
  struct Faces;
  explicit Font(std::shared_ptr<Faces> faces) : faces_(std::move(faces)) {}

  std::shared_ptr<Faces> faces_;
};

}  // namespace emberdeep::window
