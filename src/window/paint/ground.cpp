// The terrain, dot by dot. What moves goes by its qualities, so a mod's water ripples too.

#include "base/algorithms.hpp"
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
      pixel = opaque_pixel(blend(ui::rgb(pixel), colour, percent));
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

// How far each dot of a pool or a pit is from its bank, which is ragged and has round corners.
class Shore {
 public:
  Shore(const ui::MapModel& map, Point at) : corner_(at * kSide) {
    for (std::size_t side = 0; side < kFourWays.size(); ++side) {
      const Terrain beyond = terrain_at(map, at + kFourWays[side]);
      banked_[side] = beyond != terrain_at(map, at) && beyond != Terrain::Unknown;
    }
  }

  bool exists() const { return contains(banked_, true); }

  // Less than 0 is on the bank.
  int depth(Point dot) const {
    constexpr int kRound = 6;
    const auto gap = [&](int side, int dots) {
      return banked_[side] ? std::min(dots, kRound) : kRound;
    };
    const Point in{kRound - std::min(gap(3, dot.x), gap(1, kSide - 1 - dot.x)),
                   kRound - std::min(gap(0, dot.y), gap(2, kSide - 1 - dot.y))};
    const Point place = corner_ + dot;
    const int bump = static_cast<int>(scramble((place.y / 4 * 4096) + (place.x / 4)) % 2);
    return kRound - 1 - bump - rounded(std::sqrt(distance_squared(in, {})));
  }

 private:
  Point corner_;
  std::array<bool, 4> banked_{};
};

void paint_banks(const MapScene& scene, Point at, const Square& square) {
  const Shore shore(scene.map, at);
  const Sprite* floor = scene.tileset.terrain(Terrain::Floor, at);
  if (!shore.exists() || floor == nullptr) return;
  const ui::MapCell& cell = scene.map.cells[at];
  std::uint32_t rim = is_molten(cell) ? 0xff782630 : 0xff3c70cc;
  if (cell.qualities.has(Quality::Pit)) rim = 0xff383446;
  bounds({kSide, kSide}).for_each([&](Point dot) {
    const int depth = shore.depth(dot);
    if (depth <= 0)
      square.fill({dot.x, dot.y, 1, 1}, depth == 0 ? rim : floor->pixels[(dot.y * kSide) + dot.x]);
  });
}

void paint_terrain(const MapScene& scene, Point at, const Sprite& sprite, const Square& square) {
  const ui::MapCell& cell = scene.map.cells[at];
  const double time = cell.visibility == ui::Visibility::Visible ? scene.ambient_time : 0;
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
  const Sprite* sprite = scene.ground_sprite(at);
  if (const Sprite* floor = scene.tileset.terrain(Terrain::Floor, at)) {
    square.draw(*floor);
  } else {
    square.fill({0, 0, kSide, kSide}, kBareGround);
  }
  if (sprite == nullptr) {
    // Ground with no art is floor in its own colour, under its letter.
    if (cell.ground.role == ui::Role::Thing && scene.tileset.wall(0) != nullptr)
      square.dye(scene.on_dark(scene.theme.hues[cell.ground.hue]), 18);
    return;
  }
  paint_terrain(scene, at, *sprite, square);
  const Terrain north = terrain_at(scene.map, at + Point{0, -1});
  const Sprite* cliff = scene.tileset.overlay("cliff");
  if (cliff != nullptr && cell.qualities.has(Quality::Pit) && north != terrain &&
      north != Terrain::Unknown)
    square.draw(*cliff);
  if (cell.qualities.has(Quality::Pit)) square.dye(kBlack, 35);
  if ((cell.qualities.has(Quality::Wet) && cell.hazardous) ||
      cell.qualities.has(Quality::Swallows)) {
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
