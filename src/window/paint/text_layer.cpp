#include "window/paint/text_layer.hpp"

#include <set>

#include "base/algorithms.hpp"

namespace emberdeep::window {

bool is_left_to_map(const cells::Frame& frame, Point at) {
  return frame.cells[at].shows_map || (frame.tooltip && frame.tooltip->contains(at));
}

// One rectangle for each run of cells on the same paper.
void TextLayer::paint_paper() const {
  const auto paper_at = [&](Point at) -> std::optional<ui::Rgb> {
    const ui::Rgb paper = frame.cells[at].style.paper;
    const bool over_map = frame.map_area.contains(at);
    if (over_map ? is_left_to_map(frame, at) : paper == frame.model.theme.background)
      return std::nullopt;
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

void TextLayer::paint_text(const Tileset& tileset) const {
  // An icon takes its letter's cell and the space after it.
  const int side = grid.cell.height / Sprite::kSide * Sprite::kSide;
  std::set<Point> pictured;
  for (const cells::PictureSlot& icon : frame.pictures) {
    const Sprite* sprite = tileset.picture(icon.picture);
    if (!sprite || side == 0) continue;
    const Rect slot = grid.pixels_of({icon.at.x, icon.at.y, 1, 1});
    brush.sprite(*sprite, {slot.x - (side / 8), slot.centre().y - (side / 2), side, side});
    pictured.insert(icon.at);
  }
  bounds(frame.cells.size()).for_each([&](Point at) {
    const cells::Cell& cell = frame.cells[at];
    if (cell.glyph.code == U' ' || is_left_to_map(frame, at) || pictured.contains(at)) return;
    paint_cell(cell, grid.pixels_of({at.x, at.y, 1, 1}).corner(),
               cell.style.emphasis == cells::Emphasis::Strong);
  });
  if (!frame.shows<ui::TextPanel>() || !frame.caret) return;
  Rect caret = grid.pixels_of({frame.caret->x, frame.caret->y, 1, 1});
  caret.width = std::max(1, caret.width / 5);
  brush.fill(caret, {frame.cells[*frame.caret].style.ink});
}

void TextLayer::paint_cell(const cells::Cell& cell, Point corner, bool bold) const {
  const Rect slot{corner.x, corner.y, cell.width * grid.cell.width, grid.cell.height};
  brush.glyph(cell.glyph, slot, grid.font_size, {cell.style.ink}, bold);
  for (const char32_t accent : cell.accents) {
    if (accent != 0) brush.glyph({accent, ' '}, slot, grid.font_size, {cell.style.ink}, bold);
  }
}

void TextLayer::paint_tooltip(const Viewport& view) const {
  const Rect row = *frame.tooltip;
  const Point about = std::get<ui::PlayPanel>(frame.model.panel).tooltip->cell;
  const Rect subject = view.pixels_of(about);
  const int gap = grid.cell.height / 4;
  Rect box = grid.pixels_of(row);
  const Rect room = view.area.grown(-gap);
  box.x =
      std::max(room.x, std::min(subject.centre().x - (box.width / 2), room.right() - box.width));
  box.y = std::max(room.y, std::min(subject.y - gap - box.height, room.bottom() - box.height));
  const Point above = about - Point{0, 1};
  const bool hides =
      frame.model.map->cells.contains(above) && frame.model.map->cells[above].creature;
  if (hides || box.overlaps(subject)) box.y = subject.bottom() + gap;

  if (subject.overlaps(room))
    brush.outline(subject, std::max(1, view.dot() / 2), {frame.model.theme.accent, 60});
  brush.fill(box.grown(gap / 2), {frame.model.theme.background, 90});
  brush.outline(box.grown(gap / 2), 1, {frame.model.theme.border});
  row.for_each([&](Point at) {
    paint_cell(frame.cells[at], {box.x + ((at.x - row.x) * grid.cell.width), box.y}, false);
  });
}

void TextLayer::paint_notice(std::string_view notice) const {
  const int width = count_of(notice) + 6;
  const Rect box = grid.pixels_of({(grid.size.width - width) / 2, 1, width, 2});
  brush.fill(box, {frame.model.theme.background, 90});
  brush.outline(box, 1, {frame.model.theme.border});
  brush.label(notice, box.centre(), grid.font_size, {frame.model.theme.accent});
}

Rect TextLayer::page() const {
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
