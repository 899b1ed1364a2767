#include "window/paint/lettering.hpp"

#include <set>

#include "base/algorithms.hpp"

namespace emberdeep::window {
namespace {

// A map cell may hold several things, and the letter says which is meant.
const Sprite* sprite_for(const ui::Icon& icon, const ui::Frame& frame, const Tileset& tileset) {
  if (const auto* item = std::get_if<SeenItem>(&icon.subject)) return tileset.item(*item);
  const Point at = std::get<Point>(icon.subject);
  if (!frame.map) return nullptr;
  const ui::MapCell& cell = frame.map->cells[at];
  const ui::Cell& letter = frame.cells[icon.at];
  if (cell.creature && cell.creature->letter == letter) return tileset.creature(*cell.creature);
  if (cell.item && cell.item->letter == letter) return tileset.item(*cell.item);
  if (cell.ground.glyph != letter.glyph) return cell.mark > 0 ? tileset.overlay("mark") : nullptr;
  if (cell.tile.fire > 0) return tileset.overlay("fire");
  if (const auto trap = cell.tile.trap()) return tileset.trap(*trap);
  return cell.tile.gas > 0 ? tileset.overlay("gas") : tileset.terrain(cell.tile.terrain, at);
}

}  // namespace

bool is_left_to_map(const ui::Frame& frame, Point at) {
  return frame.cells[at].shows_map || (frame.tooltip && frame.tooltip->area.contains(at));
}

bool is_typing(const ui::Frame& frame) {
  return frame.caret && frame.cells.contains(*frame.caret) &&
         !frame.cells[*frame.caret].shows_map && !(frame.map && frame.map->cursor);
}

// One rectangle for each run of cells on the same paper.
void Lettering::paint_paper() const {
  const auto paper_at = [&](Point at) -> std::optional<ui::Rgb> {
    const ui::Rgb paper = frame.cells[at].style.paper;
    const bool over_map = frame.map && frame.map->area.contains(at);
    if (over_map ? is_left_to_map(frame, at) : paper == frame.background) return std::nullopt;
    return paper;
  };
  const Size size = frame.cells.size();
  for (int y = 0; y < size.height; ++y) {
    for (Rect run{0, y, 1, 1}; run.x < size.width; run = {run.right(), y, 1, 1}) {
      const std::optional<ui::Rgb> paper = paper_at(run.corner());
      while (run.right() < size.width && paper_at({run.right(), y}) == paper) ++run.width;
      if (paper) brush.fill(grid.pixels_of(run), {*paper});
    }
  }
}

void Lettering::paint_text(const Tileset& tileset) const {
  // An icon takes its letter's cell and the space after it.
  const int side = grid.cell.height / Sprite::kSide * Sprite::kSide;
  std::set<Point> pictured;
  for (const ui::Icon& icon : frame.icons) {
    const Sprite* sprite = sprite_for(icon, frame, tileset);
    if (!sprite || side == 0) continue;
    const Rect slot = grid.pixels_of({icon.at.x, icon.at.y, 1, 1});
    brush.sprite(*sprite, {slot.x - (side / 8), slot.centre().y - (side / 2), side, side});
    pictured.insert(icon.at);
  }
  bounds(frame.cells.size()).for_each([&](Point at) {
    const auto& [glyph, style, shows_map] = frame.cells[at];
    if (glyph.code == U' ' || is_left_to_map(frame, at) || pictured.contains(at)) return;
    brush.glyph(glyph, grid.pixels_of({at.x, at.y, 1, 1}), grid.font_size, {style.ink},
                style.emphasis == ui::Emphasis::Strong);
  });
  if (!is_typing(frame)) return;
  Rect caret = grid.pixels_of({frame.caret->x, frame.caret->y, 1, 1});
  caret.width = std::max(1, caret.width / 5);
  brush.fill(caret, {frame.cells[*frame.caret].style.ink});
}

void Lettering::paint_tooltip(const Viewport& view) const {
  const Rect cells = frame.tooltip->area;
  const Rect subject = view.pixels_of(frame.tooltip->map_cell);
  const int gap = grid.cell.height / 4;
  Rect box = grid.pixels_of(cells);
  const Rect room = view.area.grown(-gap);
  box.x =
      std::max(room.x, std::min(subject.centre().x - (box.width / 2), room.right() - box.width));
  box.y = std::max(room.y, std::min(subject.y - gap - box.height, room.bottom() - box.height));
  const Point above = frame.tooltip->map_cell - Point{0, 1};
  const bool hides = frame.map->cells.contains(above) && frame.map->cells[above].creature;
  if (hides || box.overlaps(subject)) box.y = subject.bottom() + gap;

  if (subject.overlaps(room))
    brush.outline(subject, std::max(1, view.dot() / 2), {frame.trim.accent, 60});
  brush.fill(box.grown(gap / 2), {frame.background, 90});
  brush.outline(box.grown(gap / 2), 1, {frame.trim.border});
  cells.for_each([&](Point at) {
    const Rect slot{box.x + ((at.x - cells.x) * grid.cell.width), box.y, grid.cell.width,
                    box.height};
    brush.glyph(frame.cells[at].glyph, slot, grid.font_size, {frame.cells[at].style.ink});
  });
}

void Lettering::paint_notice(std::string_view notice) const {
  const int width = count_of(notice) + 6;
  const Rect box = grid.pixels_of({(grid.size.width - width) / 2, 1, width, 2});
  brush.fill(box, {frame.background, 90});
  brush.outline(box, 1, {frame.trim.border});
  brush.label(notice, box.centre(), grid.font_size, {frame.trim.accent});
}

Rect Lettering::page() const {
  const Size size = frame.cells.size();
  Point low = bounds(size).centre();
  Point high = low;
  Rect{0, 0, size.width, size.height - 1}.for_each([&](Point at) {
    if (frame.cells[at].glyph.code == U' ') return;
    low = {std::min(low.x, at.x), std::min(low.y, at.y)};
    high = {std::max(high.x, at.x), std::max(high.y, at.y)};
  });
  return grid.pixels_of({low.x, low.y, high.x - low.x + 1, high.y - low.y + 1});
}

}  // namespace emberdeep::window
