#include "window/paint/font.hpp"

#include <freetype/freetype.h>
#include <freetype/ftoutln.h>

namespace emberdeep::window {

Result<Font> Font::load() {
  FT_Library library = nullptr;
  if (FT_Init_FreeType(&library) != 0) return Error{"FreeType could not start"};
  const std::string_view bytes = font_bytes();
  FT_Face face = nullptr;
  if (FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(bytes.data()),
                         static_cast<FT_Long>(bytes.size()), 0, &face) != 0) {
    FT_Done_FreeType(library);
    return Error{"the built-in font cannot be read"};
  }
  // Closing the library closes its faces.
  return Font({face, [library](FT_Face /*face*/) { FT_Done_FreeType(library); }});
}

Size Font::cell(int size) const {
  return {scaled(face_->max_advance_width, size), scaled(face_->height, size) + 1};
}

bool Font::has(char32_t code) const {
  return FT_Get_Char_Index(face_.get(), code) != 0;
}

Bitmap Font::rasterise(Letter letter) const {
  FT_Set_Pixel_Sizes(face_.get(), 0, letter.size);
  if (FT_Load_Char(face_.get(), letter.code, FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP) != 0) {
    return {};
  }
  FT_GlyphSlot slot = face_->glyph;
  // In 64ths of a pixel, and only sideways, which keeps the hinted heights sharp.
  if (letter.bold) FT_Outline_EmboldenXY(&slot->outline, letter.size * 3, 0);
  if (FT_Render_Glyph(slot, FT_RENDER_MODE_NORMAL) != 0) return {};

  const FT_Bitmap& coverage = slot->bitmap;
  Bitmap bitmap{{slot->bitmap_left, scaled(face_->ascender, letter.size) - slot->bitmap_top,
                 static_cast<int>(coverage.width), static_cast<int>(coverage.rows)}};
  bounds({bitmap.box.width, bitmap.box.height}).for_each([&](Point at) {
    const std::uint32_t alpha = coverage.buffer[(at.y * coverage.pitch) + at.x];
    bitmap.pixels.push_back((alpha << 24) | 0xffffff);
  });
  return bitmap;
}

int Font::scaled(int units, int size) const {
  return ((units * size) + (face_->units_per_EM / 2)) / face_->units_per_EM;
}

}  // namespace emberdeep::window
