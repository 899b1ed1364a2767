// What is drawn on the map for the player's sake, and is not in the dungeon: marks, paths, ranges,
// odds and the cursor.

#include "base/unicode.hpp"
#include "window/paint/icons.hpp"
#include "window/paint/map_scene.hpp"

namespace emberdeep::window {
namespace {

constexpr ui::Rgb kPathColour = ui::rgb(0xffd75f);
constexpr ui::Rgb kRangeColour = ui::rgb(0x8cbcf6);
constexpr ui::Rgb kWantedColour = ui::rgb(0xc8a0ff);
constexpr ui::Rgb kMarkColour = ui::rgb(0xff2a1a);

// Those sides of a cell at which a region ends.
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

void paint_overlay(const MapScene& scene, std::string_view name, Rect area, ui::Rgb otherwise) {
  if (const Sprite* sprite = scene.tileset.overlay(name)) {
    scene.brush.sprite(*sprite, area);
  } else {
    scene.brush.outline(area, scene.view.dot(), {otherwise});
  }
}

// A creature that is in sight, but out of the window, shows small at its edge.
void point_out(const MapScene& scene, Point at, const ui::Icon& icon) {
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

// It may be where the hero has never seen, so it is no part of the ground.
void paint_sound(const MapScene& scene, Point at) {
  const ui::Icon heard{ui::kHeardSymbol, ui::Picture{ui::Picture::Subject::Overlay, "heard"}};
  const Rect area = scene.view.pixels_of(at);
  if (const Sprite* sprite = scene.tileset.picture(heard.picture)) {
    scene.brush.sprite(*sprite, area);
  } else {
    scene.brush.fill(area, {scene.on_dark(scene.letter_of(heard).style.paper)});
    scene.letter(scene.letter_of(heard), area);
  }
  point_out(scene, at, heard);
}

// Each goes over its cell, or higher if another is there.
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
    const std::optional<ui::MapCreature>& creature = scene.map.cells[at].creature;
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

void paint_guides(const MapScene& scene) {
  const int dot = scene.view.dot();
  scene.for_each_known([&](Point at, const ui::MapCell& cell) {
    const Rect area = scene.view.pixels_of(at);
    if (cell.in_range) paint_border(scene, at, &ui::MapCell::in_range, {kRangeColour, 75});
    if (cell.wanted) scene.brush.outline(area, dot, {kWantedColour, 85});
    if (cell.mark > 0) {
      scene.brush.fill(area, {kMarkColour, 28 + rounded(10 * std::sin(scene.life * 5))});
      paint_overlay(scene, "mark", area, kMarkColour);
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

void paint_signs(const MapScene& scene) {
  const ui::MapModel& map = scene.map;
  bounds(map.cells.size()).for_each([&](Point at) {
    const ui::MapCell& cell = map.cells[at];
    if (cell.heard) paint_sound(scene, at);
    if (cell.creature && !scene.overview) point_out(scene, at, cell.creature->icon);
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
  if (map.cursor) paint_overlay(scene, "cursor", scene.view.pixels_of(*map.cursor), kPathColour);
  paint_captions(scene);
}

}  // namespace emberdeep::window
