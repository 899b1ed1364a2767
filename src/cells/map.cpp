#include "cells/parts.hpp"
#include "cells/styles.hpp"

namespace emberdeep::cells {
namespace {

bool is_open_ground(const ui::MapCell& cell) {
  return cell.visibility != ui::Visibility::Hidden && cell.tile.terrain != Terrain::Wall;
}

// Which of the cells that share a place on screen gets to be shown.
int prominence(const ui::MapCell& cell) {
  if (cell.creature) return cell.creature->id == kHeroId ? 6 : 4;
  if (cell.ground.role == ui::Role::WayOn) return 5;
  if (cell.item) return cell.item->symbol.role == ui::Role::WayOn ? 5 : 3;
  if (cell.heard || cell.fixture) return 3;
  if (cell.hazardous) return 2;
  return is_open_ground(cell) ? 1 : 0;
}

// Draws a block of map cells as one: its chief letter, or the shape of its open ground.
void draw_block(Canvas& canvas, const ui::MapModel& map, Rect block, Point at) {
  const ui::Theme& theme = canvas.theme();
  Point chief = block.corner();
  unsigned halves = 0;
  block.for_each([&](Point p) {
    if (!map.cells.contains(p)) return;
    if (prominence(map.cells[p]) > prominence(map.cells[chief])) chief = p;
    if (is_open_ground(map.cells[p])) halves |= 2 * (p.y - block.y) < block.height ? 1U : 2U;
  });
  Cell cell = map_letter(theme, map, chief);
  if (block.height > 1 && prominence(map.cells[chief]) <= 1) {
    constexpr std::array<ui::Glyph, 4> kHalves{{{}, {U'▀', '\''}, {U'▄', '.'}, {U'█', ':'}}};
    cell = {kHalves[halves], {theme.memory, theme.background, Emphasis::Faint}};
  }
  if (block.contains(map.focus())) {
    cell = map_letter(theme, map, map.focus());
    canvas.frame().caret = at;
  }
  canvas.put(at, cell);
  canvas.add({.area = {at.x, at.y, 1, 1}, .map_cell = chief});
}

}  // namespace

void draw_map(Canvas& canvas, const ui::MapModel& map, Rect area, Point origin) {
  Frame& frame = canvas.frame();
  frame.map_area = area;
  frame.map_origin = origin;
  const Point shift = origin - area.corner();
  area.for_each([&](Point at) {
    if (map.cells.contains(at + shift))
      frame.cells[at] = map_letter(canvas.theme(), map, at + shift);
  });
  if (map.cursor) frame.caret = *map.cursor - shift;
}

void draw_whole_map(Canvas& canvas, const ui::MapModel& map) {
  Frame& frame = canvas.frame();
  const Rect area{0, 0, canvas.size().width, canvas.size().height - 1};
  frame.map_area = area;
  canvas.add({.area = area});
  const auto parts = [](int whole, int part) { return (whole + part - 1) / part; };
  const Size floor = map.cells.size();
  const Size block{parts(floor.width, area.width), parts(floor.height, area.height)};
  const Size shrunk{parts(floor.width, block.width), parts(floor.height, block.height)};
  const Point corner = area.centre() - bounds(shrunk).centre();
  bounds(shrunk).for_each([&](Point p) {
    draw_block(canvas, map, {p.x * block.width, p.y * block.height, block.width, block.height},
               corner + p);
  });
}

}  // namespace emberdeep::cells
