#include "reader/areas.hpp"

#include <fmt/format.h>

#include <map>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "spatial/distance_map.hpp"
#include "ui/describe/names.hpp"

namespace emberdeep::reader {
namespace {

std::vector<Point> nearest_cells_first(std::vector<Point> cells, Point from) {
  std::ranges::sort(cells, {},
                    [from](Point at) { return std::pair(distance_squared(from, at), at); });
  return cells;
}

void add_patches(std::vector<Area>& found, std::string_view name, BitGrid left, Point hero) {
  for (const Point seed : nearest_cells_first(left.points(), hero)) {
    if (!left.has(seed)) continue;
    const BitGrid patch = flood(left, seed, Ways::Eight);
    left -= patch;
    found.push_back({std::string(name), nearest_cells_first(patch.points(), hero)});
  }
}

Rect box_round(const std::vector<Point>& cells) {
  const auto [west, east] = std::ranges::minmax(cells, {}, &Point::x);
  const auto [north, south] = std::ranges::minmax(cells, {}, &Point::y);
  return {west.x, north.y, east.x - west.x + 1, south.y - north.y + 1};
}

bool is_line(const Area& area) {
  const auto [first, last] = std::ranges::minmax(area.cells);
  const int length = count_of(area.cells);
  for (int step = 0; step < length; ++step) {
    if (!contains(area.cells, first + (heading(first, last) * step))) return false;
  }
  return true;
}

bool is_block(const Area& area) {
  const Rect box = box_round(area.cells);
  return box.width * box.height == count_of(area.cells);
}

std::string column_name(const View& view, int x) {
  return x == view.hero.at.x ? "your column" : ui::position(view, {x, view.hero.at.y});
}

std::string row_name(const View& view, int y) {
  return y == view.hero.at.y ? "your row" : ui::position(view, {view.hero.at.x, y});
}

// "2 west to 1 east, and 4 east".
std::string runs_in_row(const View& view, const Area& area, Rect box, int y) {
  const auto covers = [&](int x) { return contains(area.cells, Point{x, y}); };
  std::vector<std::string> runs;
  for (int x = box.x; x < box.right(); ++x) {
    if (!covers(x)) continue;
    const int first = x;
    while (covers(x + 1)) ++x;
    runs.push_back(column_name(view, first) + (x == first ? "" : " to " + column_name(view, x)));
  }
  return joined(runs, ", and ");
}

}  // namespace

std::vector<Area> areas(const Knowledge& known) {
  const View& view = known.view;
  BitGrid marks(view.map.size());
  BitGrid fire = marks;
  BitGrid gas = marks;
  std::map<Terrain, BitGrid> ground;
  for (const WindupCell& mark : view.windups) marks.add(mark.at);
  bounds(view.map.size()).for_each([&](Point at) {
    const Tile& tile = view.map[at];
    fire.set(at, tile.fire > 0 && view.visible.has(at));
    gas.set(at, tile.gas == Tile::kLingeringGas || (tile.gas > 0 && view.visible.has(at)));
    if (!is_built_in(tile.terrain))
      ground.try_emplace(tile.terrain, view.map.size()).first->second.add(at);
  });
  std::vector<Area> found;
  add_patches(found, kMarkedGround, marks, view.hero.at);
  add_patches(found, "fire", fire, view.hero.at);
  add_patches(found, "gas", gas, view.hero.at);
  for (const auto& [terrain, cells] : ground)
    add_patches(found, known.catalogue.terrains[terrain].name, cells, view.hero.at);
  return found;
}

std::string outline(const View& view, const Area& area) {
  const Point nearest = area.cells.front();
  const Rect box = box_round(area.cells);
  const std::string corners = fmt::format("{} to {}", ui::position(view, box.corner()),
                                          ui::position(view, {box.right() - 1, box.bottom() - 1}));
  std::string shape;
  if (area.cells.size() == 1) {
    shape = ui::position(view, nearest);
  } else if (is_line(area)) {
    const auto [first, last] = std::ranges::minmax(area.cells);
    const std::vector<Point> ends = nearest_cells_first({first, last}, view.hero.at);
    shape = fmt::format("a line from {} to {}", ui::position(view, ends[0]),
                        ui::position(view, ends[1]));
  } else {
    shape = (is_block(area) ? "a block from " : "a patch within ") + corners;
  }
  return fmt::format("{}: {}, {}.{}", capitalised(area.name), counted(count_of(area.cells), "cell"),
                     shape, nearest == view.hero.at ? " You are in it." : "");
}

Lines extent(const View& view, const Area& area) {
  Lines lines{outline(view, area)};
  if (is_line(area) || is_block(area)) return lines;
  const Rect box = box_round(area.cells);
  for (int y = box.y; y < box.bottom(); ++y) {
    const int first = y;
    const std::string runs = runs_in_row(view, area, box, y);
    while (runs_in_row(view, area, box, y + 1) == runs) ++y;
    lines.push_back(fmt::format("{}{}: {}.", capitalised(row_name(view, first)),
                                y == first ? "" : " to " + row_name(view, y), runs));
  }
  return lines;
}

}  // namespace emberdeep::reader
