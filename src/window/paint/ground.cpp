#include "base/hash.hpp"
#include "window/paint/light.hpp"
#include "window/paint/map_scene.hpp"

namespace emberdeep::window {
namespace {

// Under a letter, so that the light has something to fall on.
constexpr ui::Rgb kBareGround = ui::rgb(0x1e1a1a);
constexpr ui::Rgb kPathColour = ui::rgb(0xffd75f);
constexpr ui::Rgb kWantedColour = ui::rgb(0xc8a0ff);
constexpr ui::Rgb kMarkColour = ui::rgb(0xff2a1a);

Finish finish_of(const ui::MapCell& cell) {
  return cell.visibility == ui::Visibility::Visible ? Finish::Plain : Finish::Faded;
}

const Sprite* terrain_sprite(const MapScene& scene, Point at, const ui::MapCell& cell) {
  const Terrain terrain = cell.tile.terrain;
  return terrain == Terrain::Wall ? scene.tileset.wall(cell.joins)
                                  : scene.tileset.terrain(terrain, at);
}

bool has_holes(const Sprite& sprite) {
  return std::ranges::find(sprite.pixels, 0U) != sprite.pixels.end();
}

void cast_wall_shadow(const MapScene& scene, Point at, Rect area) {
  const Point above{at.x, at.y - 1};
  if (!scene.map.cells.contains(above) || scene.map.cells[above].tile.terrain != Terrain::Wall) {
    return;
  }
  for (const int depth : {2, 4}) {
    scene.brush.fill({area.x, area.y, area.width, depth * scene.view.dot()}, {kBlack, 22});
  }
}

// A ragged lip of floor, wherever water, lava or a chasm meets other ground.
void paint_banks(const MapScene& scene, Point at, Rect area) {
  const Grid<ui::MapCell>& cells = scene.map.cells;
  const int dot = scene.view.dot();
  for (const Point way : kFourWays) {
    const Terrain beyond =
        cells.contains(at + way) ? cells[at + way].tile.terrain : Terrain::Unknown;
    if (beyond == cells[at].tile.terrain || beyond == Terrain::Unknown) continue;
    std::uint64_t bumps = scramble((at.y * 1024) + at.x);
    for (int along = 0; along < area.width; along += 4 * dot, bumps >>= 2) {
      const int depth = dot * (1 + static_cast<int>(bumps % 3));
      const int inset = way.x + way.y > 0 ? area.width - depth : 0;
      const int length = std::min(4 * dot, area.width - along);
      scene.brush.fill(way.x == 0 ? Rect{area.x + along, area.y + inset, length, depth}
                                  : Rect{area.x + inset, area.y + along, depth, length},
                       {kBareGround, 88});
    }
  }
}

// Traps, gas and fire, which give off their own light or must not be missed. False if any of
// them has no sprite.
bool paint_hazards(const MapScene& scene, Point at, const ui::MapCell& cell, Rect area) {
  const Tint light{
      ui::blend(light_on(cell), kWhite, cell.visibility == ui::Visibility::Visible ? 70 : 20)};
  bool complete = true;
  const auto draw = [&](const Sprite* sprite, Tint tint) {
    if (sprite) scene.brush.sprite(*sprite, area, tint, finish_of(cell));
    complete = complete && sprite;
  };
  if (const auto trap = cell.tile.trap()) draw(scene.tileset.trap(*trap), light);
  if (cell.tile.gas > 0) draw(scene.tileset.overlay("gas"), {light.colour, 75});
  if (cell.tile.fire > 0) {
    draw(scene.tileset.overlay((at.x + at.y + scene.turn) % 2 == 0 ? "fire" : "fire_2"), light);
  }
  return complete;
}

void paint_item(const MapScene& scene, const ui::MapCell& cell, Rect area) {
  if (const Sprite* sprite = scene.tileset.picture(cell.item->picture)) {
    // A prize is raised, so that what holds it still shows.
    if (cell.item->symbol.role == ui::Role::Prize) area.y -= 5 * scene.view.dot();
    scene.brush.sprite(*sprite, area, {ui::blend(light_on(cell), kWhite, 50)});
  } else if (!cell.creature) {
    scene.letter(scene.letter_of(*cell.item), area);
  }
}

void paint_guides(const MapScene& scene, const ui::MapCell& cell, Rect area) {
  const int dot = scene.view.dot();
  if (cell.wanted) scene.brush.outline(area, dot, {kWantedColour, 85});
  if (cell.mark > 0) {
    scene.brush.fill(area, {kMarkColour, 28});
    if (const Sprite* mark = scene.tileset.overlay("mark")) {
      scene.brush.sprite(*mark, area);
    } else {
      scene.brush.outline(area.grown(-dot), dot, {kMarkColour});
    }
  }
  if (cell.blast) scene.brush.fill(area, {kPathColour, 30});
  if (cell.path && !cell.creature) {
    const Rect pip = Rect{area.centre().x, area.centre().y, 0, 0}.grown(dot);
    scene.brush.fill(pip.grown(std::max(1, dot / 2)), {kBlack, 60});
    scene.brush.fill(pip, {kPathColour});
  }
}

}  // namespace

void paint_ground(const MapScene& scene) {
  scene.for_each_known([&](Point at, const ui::MapCell& cell) {
    const Rect area = scene.view.pixels_of(at);
    const Sprite* sprite = terrain_sprite(scene, at, cell);
    if (!sprite || has_holes(*sprite)) {
      if (const Sprite* floor = scene.tileset.terrain(Terrain::Floor, at)) {
        scene.brush.sprite(*floor, area, {}, finish_of(cell));
      } else {
        scene.brush.fill(area, {kBareGround});
      }
    }
    if (!sprite) return;
    scene.brush.sprite(*sprite, area, {}, finish_of(cell));
    if (cell.qualities.has(Quality::Bare)) cast_wall_shadow(scene, at, area);
    if (cell.qualities.has(Quality::Wet) || cell.qualities.has(Quality::Swallows))
      paint_banks(scene, at, area);
  });
}

void paint_things(const MapScene& scene) {
  scene.for_each_known([&](Point at, const ui::MapCell& cell) {
    const Rect area = scene.view.pixels_of(at);
    const Sprite* terrain = terrain_sprite(scene, at, cell);
    // The way on stays bright in memory.
    if (terrain && cell.ground.role == ui::Role::WayOn) {
      scene.brush.sprite(*terrain, area, {kWhite, 70});
    }
    const bool pictured = paint_hazards(scene, at, cell, area) && terrain;
    if (!pictured && !cell.item && !cell.creature)
      scene.letter(cells::ground_letter(scene.theme(), cell), area);
    if (cell.item) paint_item(scene, cell, area);
    paint_guides(scene, cell, area);
  });
}

}  // namespace emberdeep::window
