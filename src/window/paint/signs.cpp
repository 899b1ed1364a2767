// What is drawn over the creatures for the player's sake: sounds, the numbers on marked cells,
// signposts, odds and the cursor.

#include "base/unicode.hpp"
#include "window/paint/icons.hpp"
#include "window/paint/map_scene.hpp"

namespace emberdeep::window {
namespace {

// A creature that is in sight, but out of the window, shows small at its edge.
void paint_edge_marker(const MapScene& scene, Point at, const ui::Icon& icon) {
  const Point centre = scene.view.pixels_of(at).centre();
  const int radius = std::max(Sprite::kSide / 2, scene.view.dot() / 2 * Sprite::kSide / 2);
  const Rect inside = scene.clear.grown(-radius);
  if (scene.view.area.contains(centre) || is_empty(inside)) return;
  const Rect area = around({std::clamp(centre.x, inside.x, inside.right()),
                            std::clamp(centre.y, inside.y, inside.bottom())},
                           radius);
  scene.brush.fill(area.grown(3), {kMarkColour, 80});
  scene.brush.fill(area.grown(1), {kBlack});
  if (const Likeness likeness = likeness_of(scene.tileset, scene.theme, icon);
      likeness.sprite != nullptr) {
    scene.brush.sprite(*likeness.sprite, area, {likeness.dye});
  } else {
    scene.brush.glyph(icon.symbol.glyph, area, area.height, {});
  }
}

// A sound may come from a cell that the hero has never seen, so it is not drawn with the ground.
void paint_sound(const MapScene& scene, Point at) {
  const ui::Icon heard{ui::kHeardSymbol, ui::Picture{ui::Picture::Subject::Overlay, "heard"}};
  const Rect area = scene.view.pixels_of(at);
  if (const Sprite* sprite = scene.tileset.picture(heard.picture)) {
    scene.brush.sprite(*sprite, area);
  } else {
    scene.brush.fill(area, {scene.on_dark(scene.letter_of(heard).style.paper)});
    scene.letter(scene.letter_of(heard), area);
  }
  paint_edge_marker(scene, at, heard);
}

// Each caption goes beside its cell, on the side away from the hero, and further out if another is
// already there.
void paint_captions(const MapScene& scene) {
  std::vector<Rect> taken;
  const Font& font = scene.brush.atlas().font();
  for (const auto& [at, words] : scene.map.captions) {
    const std::u32string letters = from_utf8(words);
    const Rect cell = scene.view.pixels_of(at);
    const Size size{font.width(letters, scene.type) + (scene.type.size / 2),
                    scene.type.line_height()};
    // The hero must stay in sight.
    const int way = at.y > scene.map.hero.y ? 1 : -1;
    Rect box{cell.centre().x - (size.width / 2), way > 0 ? cell.bottom() : cell.y - size.height,
             size.width, size.height};
    const Boxed<ui::MapCreature>& creature = scene.map.cells[at].creature;
    if (way < 0 && creature && creature->boss) box.y -= cell.height;
    if (scene.view.area.contains(cell.centre()))
      box.x = std::max(0, std::min(box.x, scene.view.area.right() - box.width));
    while (std::ranges::any_of(taken, [&](Rect other) { return other.overlaps(box); }))
      box.y += way * (size.height + 1);
    taken.push_back(box);
    scene.brush.fill(box, {kBlack, 80});
    scene.brush.label(letters, box.centre(), scene.type,
                      {scene.map.cells[at].blast ? kPathColour : kWhite});
  }
}

}  // namespace

void paint_signs(const MapScene& scene) {
  const ui::MapModel& map = scene.map;
  bounds(map.cells.size()).for_each([&](Point at) {
    const ui::MapCell& cell = map.cells[at];
    if (cell.heard) paint_sound(scene, at);
    if (cell.creature && !scene.overview) paint_edge_marker(scene, at, cell.creature->icon);
    if (scene.overview &&
        (cell.ground.role == ui::Role::WayOn || (cell.creature && at == map.hero)))
      scene.brush.outline(scene.view.pixels_of(at).grown(3), 2,
                          {cell.creature ? kWhite : kPathColour});
    if (cell.mark == 0) return;
    const Rect area = scene.view.pixels_of(at);
    const Point place =
        cell.creature ? area.corner() + Point{area.width / 6, area.height / 5} : area.centre();
    scene.brush.label(from_utf8(std::to_string(cell.mark)), place,
                      {std::max(10, area.height * 2 / 5), Typeface::Heading}, {});
  });
  for (const auto& [at, icon] : map.signposts) {
    const Sprite* sign = likeness_of(scene.tileset, scene.theme, icon).sprite;
    if (sign == nullptr || scene.overview || !map.cells.contains(at) || map.cells[at].creature)
      continue;
    const int side = Sprite::kSide * std::max(1, scene.view.dot() * 2 / 3);
    const Rect stairs = scene.view.pixels_of(at);
    scene.brush.sprite(*sign, {stairs.right() - (side * 3 / 4), stairs.y - (side / 4), side, side});
  }
  if (map.cursor) scene.overlay("cursor", scene.view.pixels_of(*map.cursor), kPathColour);
  paint_captions(scene);
}

}  // namespace emberdeep::window
