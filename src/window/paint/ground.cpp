// The terrain, dot by dot. What moves goes by its qualities, so a mod's water ripples too.

#include "base/hash.hpp"
#include "window/paint/light.hpp"
#include "window/paint/map_scene.hpp"

namespace emberdeep::window {
namespace {

constexpr int kSide = Sprite::kSide;
// Under a letter, so that the light has something to fall on.
constexpr std::uint32_t kBareGround = 0xff221e22;

// One cell's square of the raster.
class Square {
 public:
  Square(Raster& raster, Point corner) : raster_(raster), corner_(corner) {}

  void fill(Rect area, std::uint32_t colour) const {
    for (int y = area.y; y < area.bottom(); ++y) std::fill_n(row(y) + area.x, area.width, colour);
  }

  // Each row is rolled sideways by what `roll` gives for it.
  void draw(const Sprite& sprite, auto&& roll) const {
    for (int y = 0; y < kSide; ++y) {
      const int by = roll(y);
      const std::uint32_t* from = &sprite.pixels[static_cast<std::size_t>(y) * kSide];
      std::uint32_t* to = row(y);
      for (int x = 0; x < kSide; ++x) {
        if (const std::uint32_t pixel = from[(x - by) & (kSide - 1)]; pixel != 0) to[x] = pixel;
      }
    }
  }
  void draw(const Sprite& sprite) const {
    draw(sprite, [](int /*y*/) { return 0; });
  }

  void darken(Rect area) const {
    area.for_each([&](Point at) {
      std::uint32_t& pixel = row(at.y)[at.x];
      pixel -= (pixel >> 2) & 0x3f3f3f;
    });
  }

  void dye(ui::Rgb colour, int percent) const {
    bounds({kSide, kSide}).for_each([&](Point at) {
      std::uint32_t& pixel = row(at.y)[at.x];
      const ui::Rgb dyed = blend(ui::rgb(pixel), colour, percent);
      pixel = (dyed.red << 16) | (dyed.green << 8) | dyed.blue;
    });
  }

 private:
  std::uint32_t* row(int y) const { return raster_.row(corner_.y + y) + corner_.x; }

  Raster& raster_;
  Point corner_;
};

Terrain terrain_at(const ui::MapModel& map, Point at) {
  return map.cells.contains(at) ? map.cells[at].tile.terrain : Terrain::Unknown;
}

// A ragged lip of floor, wherever water, lava or a chasm meets other ground.
void paint_banks(const MapScene& scene, Point at, const Square& square) {
  constexpr int kBump = 4;
  for (const Point way : kFourWays) {
    const Terrain beyond = terrain_at(scene.map, at + way);
    if (beyond == terrain_at(scene.map, at) || beyond == Terrain::Unknown) continue;
    std::uint64_t bumps = scramble((at.y * 1024) + at.x);
    for (int along = 0; along < kSide; along += kBump, bumps >>= 2) {
      const int depth = 1 + static_cast<int>(bumps % 2);
      const int inset = way.x + way.y > 0 ? kSide - depth : 0;
      square.fill(way.x == 0 ? Rect{along, inset, kBump, depth} : Rect{inset, along, depth, kBump},
                  0xff383446);
    }
  }
}

void paint_terrain(const MapScene& scene, Point at, const Sprite& sprite, const Square& square) {
  const ui::MapCell& cell = scene.map.cells[at];
  const double time = cell.visibility == ui::Visibility::Visible ? scene.life : 0;
  const auto wave = [&](int y, double pitch, double speed, double reach) {
    return rounded(reach * std::sin((((at.y * kSide) + y) * pitch) + (time * speed)));
  };
  if (is_molten(cell)) {
    square.draw(sprite,
                [&](int y) { return wave(y, 0.17, 0.7, 3) + static_cast<int>(time * 1.5); });
  } else if (cell.qualities.has(Quality::Wet) && cell.hazardous) {
    square.draw(sprite, [&](int y) { return wave(y, 0.55, 2.2, 1.3); });
  } else if (cell.qualities.has(Quality::Hot) && time > 0) {
    // The upper rows of a brazier are its flame.
    square.draw(sprite,
                [&](int y) { return y < 6 ? wave(y + (at.x * 7), 0.9, 9, (6 - y) * 0.25) : 0; });
  } else {
    square.draw(sprite);
  }
}

void paint_cell(const MapScene& scene, Point at, const ui::MapCell& cell, const Square& square) {
  const Terrain terrain = cell.tile.terrain;
  const Sprite* sprite = terrain == Terrain::Wall ? scene.tileset.wall(cell.joins)
                                                  : scene.tileset.terrain(terrain, at);
  if (const Sprite* floor = scene.tileset.terrain(Terrain::Floor, at)) {
    square.draw(*floor);
  } else {
    square.fill({0, 0, kSide, kSide}, kBareGround);
  }
  if (sprite == nullptr) {
    // Ground with no art is floor in its own colour, under its letter.
    if (cell.ground.role == ui::Role::Thing)
      square.dye(scene.on_dark(scene.theme.hues[cell.ground.hue]), 18);
    return;
  }
  paint_terrain(scene, at, *sprite, square);
  const Terrain north = terrain_at(scene.map, at + Point{0, -1});
  const Sprite* cliff = scene.tileset.overlay("cliff");
  if (cliff != nullptr && cell.qualities.has(Quality::Pit) && north != terrain &&
      north != Terrain::Unknown)
    square.draw(*cliff);
  if (cell.qualities.has(Quality::Wet) || cell.qualities.has(Quality::Swallows)) {
    paint_banks(scene, at, square);
  } else if (cell.qualities.has(Quality::Bare) && north == Terrain::Wall) {
    for (const int depth : {2, 4}) square.darken({0, 0, kSide, depth});
  }
}

}  // namespace

void paint_ground(const MapScene& scene, Raster& raster) {
  const Rect cells = scene.cells();
  raster.reset({cells.width * kSide, cells.height * kSide});
  scene.for_each_known([&](Point at, const ui::MapCell& cell) {
    paint_cell(scene, at, cell, {raster, (at - cells.corner()) * kSide});
  });
}

}  // namespace emberdeep::window
