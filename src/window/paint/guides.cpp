// What is drawn under the creatures for the player's sake: ranges, paths, blasts and marked cells.

#include "window/paint/map_scene.hpp"

namespace emberdeep::window {
namespace {

constexpr ui::Rgb kRangeColour = ui::rgb(0x8cbcf6);
constexpr ui::Rgb kWantedColour = ui::rgb(0xc8a0ff);

// Draws those sides of a cell at which a region ends.
void paint_border(const MapScene& scene, Point at, bool ui::MapCell::* within, Tint tint) {
  const Rect area = scene.view.pixels_of(at);
  const int dot = scene.view.dot();
  for (const Point way : kFourWays) {
    if (scene.map.cells.contains(at + way) && scene.map.cells[at + way].*within) continue;
    const int inset = way.x + way.y > 0 ? area.width - dot : 0;
    scene.brush.fill(way.x == 0 ? Rect{area.x, area.y + inset, area.width, dot}
                                : Rect{area.x + inset, area.y, dot, area.height},
                     tint);
  }
}

}  // namespace

void paint_guides(const MapScene& scene) {
  const int dot = scene.view.dot();
  scene.for_each_known([&](Point at, const ui::MapCell& cell) {
    const Rect area = scene.view.pixels_of(at);
    if (cell.in_range) paint_border(scene, at, &ui::MapCell::in_range, {kRangeColour, 75});
    if (cell.wanted) scene.brush.outline(area, dot, {kWantedColour, 85});
    if (cell.mark > 0) {
      scene.brush.fill(area, {kMarkColour, 28 + rounded(10 * std::sin(scene.ambient_time * 5))});
      scene.overlay("mark", area, kMarkColour);
    }
    if (cell.blast) {
      scene.brush.fill(area, {kPathColour, 24});
      paint_border(scene, at, &ui::MapCell::blast, {kPathColour});
    }
    if (cell.path && !cell.creature) {
      const Rect pip = around(area.centre(), dot);
      scene.brush.fill(pip.grown(std::max(1, dot / 2)), {kBlack, 60});
      scene.brush.fill(pip, {kPathColour});
    }
  });
}

}  // namespace emberdeep::window
