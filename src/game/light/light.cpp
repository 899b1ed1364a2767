#include "game/light/light.hpp"

#include <algorithm>

#include "game/light/lantern.hpp"
#include "game/light/sight.hpp"

namespace emberdeep {

LocalMask glow_within(const World& world, const LocalMask& line) {
  const TileMap& map = world.floor.map;
  const Point eye = line.centre;
  LocalMask lit{eye};
  const auto shine = [&](Point source, int radius) {
    if (radius <= 0 || distance(source, eye) > kMaxRadius + radius) return;
    const LocalMask most = LocalMask::disc(source, radius).recentred(eye) & line;
    if ((most | lit) == lit) return;
    // Nothing can stand between a cell and its neighbours.
    lit = lit | (radius == 1 ? most : line_of_sight(world, source, radius).recentred(eye));
  };

  constexpr int kSearched = kMaxRadius + TerrainFacts::kBrightest;
  for (int y = eye.y - kSearched; y <= eye.y + kSearched; ++y) {
    const Point west{eye.x - kSearched, y};
    for_each_bit(map.layer(Layer::Glowing).run_from(west), [&](int x) {
      const Point source = west + Point{x, 0};
      shine(source, map.light(source));
    });
  }
  for (const Creature& monster : world.floor.monsters) {
    if (!monster.alive()) continue;

    shine(monster.at, std::clamp(monster.bonus(Bonus::Light), monster.profile.light, kMaxRadius));
  }
  shine(world.hero.at, world.hero.profile.light);

  if (lit == LocalMask{eye}) return lit;
  // A wall that is lit only on its far side stays dark.
  const LocalMask lit_ground = lit & line & LocalMask::cut_from(map.layer(Layer::Clear), eye);
  return lit & line & lit_ground.grown();
}

Light light_at(const World& world, Point cell) {
  const Point hero = world.hero.at;
  if (cell != hero && !world.sight.line.has(cell)) {
    const bool glows = glow_within(world, line_of_sight(world, cell, 1)).has(cell);
    return glows ? Light::Glow : Light::Dark;
  }
  const bool shines = world.inventory.lantern_burns() || world.inventory.has_ember;
  if (shines && within_radius(hero, cell, lantern_radius(world))) return Light::Lantern;
  return world.sight.glow.has(cell) ? Light::Glow : Light::Dark;
}

}  // namespace emberdeep
