#include "window/paint/brush.hpp"

#include <cmath>

#include "base/algorithms.hpp"
#include "window/geometry.hpp"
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

void Brush::clip_to(std::optional<Rect> area) {
  if (area == clip_) return;
  flush();
  clip_ = area;
  const SDL_Rect clip = to_sdl(area.value_or(Rect{}));
  SDL_SetRenderClipRect(renderer_, area ? &clip : nullptr);
}

void Brush::add(Quad quad) {
  quad.tint.opacity = std::min(100, quad.tint.opacity) * opacity_ / 100;
  quad.tint.colour = blend(quad.tint.colour, kBlack, darkness_);
  if (!is_empty(quad.target) && quad.tint.opacity > 0) quads_.push_back(quad);
}

void Brush::fill(Rect area, Tint tint) {
  add({atlas_.white(), area, tint});
}

void Brush::outline(Rect area, int thickness, Tint tint) {
  const Rect inside = area.grown(-thickness);
  fill({area.x, area.y, area.width, thickness}, tint);
  fill({area.x, inside.bottom(), area.width, thickness}, tint);
  fill({area.x, inside.y, thickness, inside.height}, tint);
  fill({inside.right(), inside.y, thickness, inside.height}, tint);
}

void Brush::disc(Rect area, int dot, Tint tint) {
  const int steps = area.height / dot;
  const int top = area.y + ((area.height - (steps * dot)) / 2);
  for (int step = 0; step < steps; ++step) {
    const double height = (((2.0 * step) + 1) / steps) - 1;
    const int inset = dot * rounded((1 - std::sqrt(1 - (height * height))) * area.width / 2 / dot);
    fill({area.x + inset, top + (step * dot), area.width - (2 * inset), dot}, tint);
  }
}

void Brush::sprite(const Sprite& sprite, Rect area, Tint tint, Finish finish) {
  add({atlas_.sprite(sprite, finish), area, tint});
}

void Brush::rows(const Sprite& sprite, Rect area, int first, int end, Tint tint, Finish finish) {
  const Rect whole = atlas_.sprite(sprite, finish);
  const auto down = [&](int row) { return area.y + (row * area.height / sprite.size.height); };
  add({{whole.x, whole.y + first, whole.width, end - first},
       {area.x, down(first), area.width, down(end) - down(first)},
       tint});
}

void Brush::text(std::u32string_view letters, Point corner, Type type, Tint tint, bool edged) {
  const auto write = [&](bool edge, Tint ink) {
    Point at = corner;
    for (const char32_t code : letters) {
      const auto [source, offset] = atlas_.letter({code, type, edge});
      add({source, {at.x + offset.x, at.y + offset.y, source.width, source.height}, ink});
      at.x += atlas_.font().advance(code, type);
    }
  };
  if (edged) write(true, {is_dark(tint.colour) ? kWhite : kBlack, tint.opacity});
  write(false, tint);
}

void Brush::label(std::u32string_view letters, Point centre, Type type, Tint tint) {
  const Point half{atlas_.font().width(letters, type) / 2, type.line_height() / 2};
  text(letters, centre - half, type, tint, true);
}

void Brush::glyph(ui::Glyph glyph, Rect cell, int size, Tint tint) {
  const std::vector<Rect> strokes = line_art(glyph.code, cell);
  for (const Rect stroke : strokes) fill(stroke, tint);
  if (!strokes.empty()) return;

  const Font& font = atlas_.font();
  const char32_t code = font.has(glyph.code) ? glyph.code : static_cast<char32_t>(glyph.ascii);
  const Type type{std::max(1, size), Typeface::Heading};
  text({&code, 1}, cell.centre() - Point{font.advance(code, type) / 2, type.line_height() / 2},
       type, tint);
}

void Brush::flush() {
  if (!quads_.empty()) submit_(renderer_, atlas_.texture(), quads_);
  quads_.clear();
}

}  // namespace emberdeep::window
