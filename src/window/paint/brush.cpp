#include "window/paint/brush.hpp"

#include "base/algorithms.hpp"
#include "window/paint/line_art.hpp"

namespace emberdeep::window {
namespace {

float share(int part, int whole) {
  return static_cast<float>(part) / static_cast<float>(whole);
}

SDL_Vertex corner_of(const Quad& quad, Point corner) {
  const auto& [source, target, tint] = quad;
  return {{static_cast<float>(target.x + (corner.x * target.width)),
           static_cast<float>(target.y + (corner.y * target.height))},
          {share(tint.colour.red, 255), share(tint.colour.green, 255), share(tint.colour.blue, 255),
           share(tint.opacity, 100)},
          {share(source.x + (corner.x * source.width), Atlas::kSide),
           share(source.y + (corner.y * source.height), Atlas::kSide)}};
}

}  // namespace

void submit_batch(SDL_Renderer* renderer, SDL_Texture* atlas, std::span<const Quad> quads) {
  constexpr std::array<Point, 4> kCorners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
  std::vector<SDL_Vertex> vertices;
  std::vector<int> indices;
  vertices.reserve(quads.size() * 4);
  indices.reserve(quads.size() * 6);
  for (const Quad& quad : quads) {
    for (const int corner : {0, 1, 2, 0, 2, 3}) indices.push_back(count_of(vertices) + corner);
    for (const Point corner : kCorners) vertices.push_back(corner_of(quad, corner));
  }
  SDL_RenderGeometry(renderer, atlas, vertices.data(), count_of(vertices), indices.data(),
                     count_of(indices));
}

void Brush::fill(Rect area, Tint tint) {
  if (area.width > 0 && area.height > 0) quads_.push_back({atlas_.white(), area, tint});
}

void Brush::outline(Rect area, int thickness, Tint tint) {
  const Rect inside = area.grown(-thickness);
  fill({area.x, area.y, area.width, thickness}, tint);
  fill({area.x, inside.bottom(), area.width, thickness}, tint);
  fill({area.x, inside.y, thickness, inside.height}, tint);
  fill({inside.right(), inside.y, thickness, inside.height}, tint);
}

void Brush::sprite(const Sprite& sprite, Rect area, Tint tint, Finish finish) {
  quads_.push_back({atlas_.sprite(sprite, finish), area, tint});
}

void Brush::glyph(ui::Glyph glyph, Rect cell, int size, Tint tint, bool bold) {
  if (glyph.code == U' ') return;
  const std::vector<Rect> strokes = line_art(glyph.code, cell);
  for (const Rect stroke : strokes) fill(stroke, tint);
  if (!strokes.empty()) return;

  const Font& font = atlas_.font();
  const bool drawable = glyph.code < 0x80 || font.has(glyph.code);
  const char32_t code = drawable ? glyph.code : static_cast<char32_t>(glyph.ascii);
  const auto [source, offset] = atlas_.letter({code, size, bold});
  if (source.width == 0) return;
  const Point at = cell.centre() - bounds(font.cell(size)).centre() + offset;
  quads_.push_back({source, {at.x, at.y, source.width, source.height}, tint});
}

void Brush::label(std::string_view text, Point centre, int size, Tint tint) {
  const int advance = atlas_.font().cell(size).width + 1;
  const auto write = [&](Point shift, Tint ink) {
    Point at = centre + shift - Point{advance * (count_of(text) - 1) / 2, 0};
    for (const char letter : text) {
      glyph({static_cast<char32_t>(letter), letter}, {at.x, at.y, 0, 0}, size, ink, true);
      at.x += advance;
    }
  };
  const bool dark = tint.colour.red + tint.colour.green + tint.colour.blue < 256;
  for (const Point way : kEightWays)
    write(way * std::max(1, size / 12), {dark ? kWhite : kBlack, tint.opacity});
  write({}, tint);
}

void Brush::flush() {
  if (!quads_.empty()) submit_(renderer_, atlas_.texture(), quads_);
  quads_.clear();
}

}  // namespace emberdeep::window
