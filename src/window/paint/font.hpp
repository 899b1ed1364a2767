#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "base/geometry.hpp"
#include "base/result.hpp"

struct FT_FaceRec_;  // NOLINT(readability-identifier-naming): FreeType names it.

namespace emberdeep::window {

// The build writes this function from the installed DejaVu Sans Mono.
std::string_view font_bytes();

struct Bitmap {
  Rect box;                           // Where it goes, from the corner of its cell.
  std::vector<std::uint32_t> pixels;  // Row by row, as 0xAARRGGBB.
};

// A character in one size and weight.
struct Letter {
  char32_t code = U' ';
  int size = 0;  // Pixels to the em.
  bool bold = false;
  auto operator<=>(const Letter&) const = default;
};

class Font {
 public:
  static Result<Font> load();

  Size cell(int size) const;
  bool has(char32_t code) const;

  // In white, to be tinted as it is drawn.
  Bitmap rasterise(Letter letter) const;

 private:
  explicit Font(std::shared_ptr<FT_FaceRec_> face) : face_(std::move(face)) {}
  int scaled(int units, int size) const;

  std::shared_ptr<FT_FaceRec_> face_;
};

}  // namespace emberdeep::window
