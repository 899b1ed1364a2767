#include "base/hash.hpp"
#include "window/paint/light.hpp"
#include "window/paint/stage.hpp"

namespace emberdeep::window {
namespace {

// Under a letter, so that the light has something to fall on.
constexpr ui::Rgb kBareGround = ui::rgb(0x1e1a1a);
constexpr ui::Rgb kPathColour = ui::rgb(0xffd75f);
constexpr ui::Rgb kMarkColour = ui::rgb(0xff2a1a);

Finish finish_of(const ui::MapCell& cell) {
  return cell.sight == ui::Sight::Visible ? Finish::Plain : Finish::Faded;
}

const Sprite* terrain_sprite(const Stage& stage, Point at, const ui::MapCell& cell) {
  const Terrain terrain = cell.tile.terrain;
  return terrain == Terrain::Wall ? stage.tileset.wall(cell.joins)
                                  : stage.tileset.terrain(terrain, at);
}

bool has_holes(const Sprite& sprite) {
  return std::ranges::find(sprite.pixels, 0U) != sprite.pixels.end();
}

void cast_wall_shadow(const Stage& stage, Point at, Rect area) {
  const Point above{at.x, at.y - 1};
  if (!stage.map.cells.contains(above) || stage.map.cells[above].tile.terrain != Terrain::Wall) {
    return;
  }
  for (const int depth : {2, 4}) {
    stage.brush.fill({area.x, area.y, area.width, depth * stage.view.dot()}, {kBlack, 22});
  }
}

// A ragged lip of floor, wherever water, lava or a chasm meets other ground.
void paint_banks(const Stage& stage, Point at, Rect area) {
  const Grid<ui::MapCell>& cells = stage.map.cells;
  const int dot = stage.view.dot();
  for (const Point way : kFourWays) {
    const Terrain beyond =
        cells.contains(at + way) ? cells[at + way].tile.terrain : Terrain::Unknown;
    if (beyond == cells[at].tile.terrain || beyond == Terrain::Unknown) continue;
    std::uint64_t bumps = scramble((at.y * 1024) + at.x);
    for (int along = 0; along < area.width; along += 4 * dot, bumps >>= 2) {
      const int depth = dot * (1 + static_cast<int>(bumps % 3));
      const int inset = way.x + way.y > 0 ? area.width - depth : 0;
      const int length = std::min(4 * dot, area.width - along);
      stage.brush.fill(way.x == 0 ? Rect{area.x + along, area.y + inset, length, depth}
                                  : Rect{area.x + inset, area.y + along, depth, length},
                       {kBareGround, 88});
    }
  }
}

// Traps, gas and fire, which give off their own light or must not be missed. False if any of
// them has no sprite.
bool paint_hazards(const Stage& stage, Point at, const ui::MapCell& cell, Rect area) {
  const Tint light{ui::blend(light_on(cell), kWhite, cell.sight == ui::Sight::Visible ? 70 : 20)};
  bool complete = true;
  const auto draw = [&](const Sprite* sprite, Tint tint) {
    if (sprite) stage.brush.sprite(*sprite, area, tint, finish_of(cell));
    complete = complete && sprite;
  };
  if (const auto trap = cell.tile.trap()) draw(stage.tileset.trap(*trap), light);
  if (cell.tile.gas > 0) draw(stage.tileset.overlay("gas"), {light.colour, 75});
  if (cell.tile.fire > 0) {
    draw(stage.tileset.overlay((at.x + at.y + stage.turn) % 2 == 0 ? "fire" : "fire_2"), light);
  }
  return complete;
}

void paint_item(const Stage& stage, const ui::MapCell& cell, Rect area) {
  if (const Sprite* sprite = stage.tileset.item(*cell.item)) {
    stage.brush.sprite(*sprite, area, {ui::blend(light_on(cell), kWhite, 50)});
  } else if (!cell.creature) {
    stage.letter(cell.item->letter, area);
  }
}

void paint_guides(const Stage& stage, const ui::MapCell& cell, Rect area) {
  const int dot = stage.view.dot();
  if (cell.mark > 0) {
    stage.brush.fill(area, {kMarkColour, 28});
    if (const Sprite* mark = stage.tileset.overlay("mark")) {
      stage.brush.sprite(*mark, area);
    } else {
      stage.brush.outline(area.grown(-dot), dot, {kMarkColour});
    }
  }
  if (cell.blast) stage.brush.fill(area, {kPathColour, 30});
  if (cell.path && !cell.creature) {
    const Rect pip = Rect{area.centre().x, area.centre().y, 0, 0}.grown(dot);
    stage.brush.fill(pip.grown(std::max(1, dot / 2)), {kBlack, 60});
    stage.brush.fill(pip, {kPathColour});
  }
}

}  // namespace

void paint_ground(const Stage& stage) {
  stage.for_each_known([&](Point at, const ui::MapCell& cell) {
    const Rect area = stage.view.pixels_of(at);
    const Sprite* sprite = terrain_sprite(stage, at, cell);
    if (!sprite || has_holes(*sprite)) {
      if (const Sprite* floor = stage.tileset.terrain(Terrain::Floor, at)) {
        stage.brush.sprite(*floor, area, {}, finish_of(cell));
      } else {
        stage.brush.fill(area, {kBareGround});
      }
    }
    if (!sprite) return;
    stage.brush.sprite(*sprite, area, {}, finish_of(cell));
    if (cell.qualities.has(Quality::Bare)) cast_wall_shadow(stage, at, area);
    if (cell.qualities.has(Quality::Wet) || cell.qualities.has(Quality::Swallows))
      paint_banks(stage, at, area);
  });
}

void paint_things(const Stage& stage) {
  stage.for_each_known([&](Point at, const ui::MapCell& cell) {
    const Rect area = stage.view.pixels_of(at);
    const Sprite* terrain = terrain_sprite(stage, at, cell);
    // The way on stays bright in memory.
    if (terrain && cell.ground.style.emphasis == ui::Emphasis::Strong) {
      stage.brush.sprite(*terrain, area, {kWhite, 70});
    }
    const bool pictured = paint_hazards(stage, at, cell, area) && terrain;
    if (!pictured && !cell.item && !cell.creature) stage.letter(cell.ground, area);
    if (cell.item) paint_item(stage, cell, area);
    paint_guides(stage, cell, area);
  });
}

}  // namespace emberdeep::window
