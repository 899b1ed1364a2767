#include "window/paint/font.hpp"

#include <freetype/freetype.h>
#include <freetype/ftoutln.h>

#include <algorithm>
#include <unordered_map>

#include "base/unicode.hpp"
#include "window/sdl.hpp"

namespace emberdeep::window {

struct Font::Faces {
  Owned<FT_LibraryRec_, FT_Done_FreeType> library;  // Closing it closes its faces.
  FT_Face text = nullptr;
  FT_Face heading = nullptr;
  std::unordered_map<std::uint64_t, int> advances;

  // Null if FreeType fails.
  FT_GlyphSlot load(char32_t code, Type type) const {
    FT_Face face = type.face == Typeface::Heading ? heading : text;
    if (FT_Get_Char_Index(face, code) == 0) {
      FT_Face other = face == text ? heading : text;
      if (FT_Get_Char_Index(other, code) == 0) {
        code = U'?';
      } else {
        face = other;
      }
    }
    FT_Set_Pixel_Sizes(face, 0, type.size);
    if (FT_Load_Char(face, code, FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP) != 0) return nullptr;
    if (type.face == Typeface::Bold) {
      // In 64ths of a pixel, and only sideways, which keeps the hinted heights sharp.
      const FT_Pos thickening = FT_Pos{type.size} * 3;
      FT_Outline_EmboldenXY(&face->glyph->outline, thickening, 0);
      face->glyph->advance.x += thickening * 2 / 3;
    }
    return face->glyph;
  }
};

Result<Font> Font::load() {
  FT_Library library = nullptr;
  if (FT_Init_FreeType(&library) != 0) return Error{"FreeType could not start"};
  auto faces = std::make_shared<Faces>();
  faces->library.reset(library);
  const auto open = [&](std::string_view bytes, FT_Face& face) {
    return FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(bytes.data()),
                              static_cast<FT_Long>(bytes.size()), 0, &face) == 0;
  };
  if (!open(text_font_bytes(), faces->text) || !open(heading_font_bytes(), faces->heading))
    return Error{"the built-in fonts cannot be read"};
  return Font(std::move(faces));
}

bool Font::has(char32_t code) const {
  return FT_Get_Char_Index(faces_->text, code) != 0 ||
         FT_Get_Char_Index(faces_->heading, code) != 0;
}

int Font::advance(char32_t code, Type type) const {
  const std::uint64_t key = (std::uint64_t{code} << 32) | (static_cast<unsigned>(type.size) << 2) |
                            static_cast<unsigned>(type.face);
  const auto [place, is_new] = faces_->advances.try_emplace(key);
  if (is_new) {
    const FT_GlyphSlotRec* glyph = faces_->load(code, type);
    place->second = glyph != nullptr ? static_cast<int>((glyph->advance.x + 32) / 64) : 0;
  }
  return place->second;
}

int Font::width(std::u32string_view text, Type type) const {
  int total = 0;
  for (const char32_t code : text) total += advance(code, type);
  return total;
}

Bitmap Font::rasterise(Letter letter) const {
  FT_GlyphSlot slot = faces_->load(letter.code, letter.type);
  if (slot == nullptr) return {};
  const int size = letter.type.size;
  if (letter.edge) {
    const FT_Pos thickness = FT_Pos{64} * std::max(1, (size + 4) / 10);
    FT_Outline_Embolden(&slot->outline, 2 * thickness);
    FT_Outline_Translate(&slot->outline, -thickness, -thickness);
  }
  if (FT_Render_Glyph(slot, FT_RENDER_MODE_NORMAL) != 0) return {};

  const FT_Bitmap& coverage = slot->bitmap;
  const int baseline = (letter.type.line_height() / 2) + (((size * 36) + 50) / 100);
  Bitmap bitmap{{slot->bitmap_left, baseline - slot->bitmap_top, static_cast<int>(coverage.width),
                 static_cast<int>(coverage.rows)}};
  bounds({bitmap.box.width, bitmap.box.height}).for_each([&](Point at) {
    const std::uint32_t alpha = coverage.buffer[(at.y * coverage.pitch) + at.x];
    bitmap.pixels.push_back((alpha << 24) | 0xffffff);
  });
  return bitmap;
}

}  // namespace emberdeep::window
