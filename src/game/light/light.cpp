#include "game/light/light.hpp"

#include <algorithm>

#include "game/light/lantern.hpp"
#include "game/light/sight.hpp"

namespace emberdeep {

namespace {

// Adds to `lit` the cells of `line` that one light reaches.
void shine(const World& world, const LocalMask& line, int reach, LocalMask& lit, Point source,
           int radius) {
  if (distance(source, line.centre) > reach + radius) return;
  const LocalMask most = LocalMask::disc(source, radius, line.centre) & line;
  if (lit.holds(most)) return;
  // Nothing can stand between a cell and its neighbours.
  lit = lit | (radius == 1 ? most : line_of_sight(world, source, radius).recentred(line.centre));
}

}  // namespace

LocalMask lit_by_ground(const World& world, const LocalMask& line, int reach) {
  const TileMap& map = world.floor.map;
  const Point eye = line.centre;
  LocalMask lit{eye};
  const int searched = reach + TerrainFacts::kBrightest;
  const std::uint32_t within = (2U << (2 * searched)) - 1;
  for (int y = eye.y - searched; y <= eye.y + searched; ++y) {
    const Point west{eye.x - searched, y};
    for_each_bit(map.layer(Layer::Glowing).run_from(west) & within, [&](int x) {
      const Point source = west + Point{x, 0};
      shine(world, line, reach, lit, source, map.light(source));
    });
  }
  return lit;
}

LocalMask glow_within(const World& world, const LocalMask& line, int reach, LocalMask lit) {
  const TileMap& map = world.floor.map;
  const Point eye = line.centre;
  const auto add_light = [&](Point source, int radius) {
    if (radius > 0) shine(world, line, reach, lit, source, radius);
  };
  for (const Creature& monster : world.floor.monsters) {
    if (!monster.alive()) continue;
    if (monster.is(Stance::Casting)) lit.add(monster.at);
    add_light(monster.at,
              std::clamp(monster.bonus(Bonus::Light), monster.profile.light, kMaxRadius));
  }
  add_light(world.hero.at, world.hero.profile.light);
  if (world.inventory.lantern_at && world.inventory.lantern_burns())
    add_light(*world.inventory.lantern_at, flame_radius(world));
  if (world.hero.is(Stance::Casting)) lit.add(world.hero.at);

  lit = lit & line;
  if (lit.empty()) return lit;
  // A wall that is lit only on its far side stays dark.
  const LocalMask lit_ground = lit & LocalMask::cut_from(map.layer(Layer::Clear), eye);
  return lit & lit_ground.grown();
}

bool lantern_lights(const World& world, Point cell) {
  if (!world.inventory.lantern_burns()) return false;
  const Point hero = world.hero.at;
  const std::optional<Point> set_down = world.inventory.lantern_at;
  if (!set_down)
    return (cell == hero || world.sight.line.has(cell)) &&
           (within_radius(hero, cell, sight_radius(world)) || is_in_beam(world, cell));
  const int radius = flame_radius(world);
  return within_radius(*set_down, cell, radius) &&
         line_of_sight(world, *set_down, radius).has(cell);
}

Light light_at(const World& world, Point cell) {
  if (lantern_lights(world, cell)) return Light::Lantern;
  const Point hero = world.hero.at;
  if (cell != hero && !world.sight.line.has(cell)) {
    const LocalMask around = line_of_sight(world, cell, 1);
    const bool glows = glow_within(world, around, 1, lit_by_ground(world, around, 1)).has(cell);
    return glows ? Light::Glow : Light::Dark;
  }

  return world.sight.glow.has(cell) ? Light::Glow : Light::Dark;
}

bool is_lit(const World& world, const Creature& creature) {
  // One that shines may have moved since the hero last looked.
  const bool shines = creature.is(Stance::Casting) || creature.profile.light > 0 ||
                      (!creature.is_hero() && creature.bonus(Bonus::Light) > 0);
  if (creature.is_hero() && creature.has(Trait::Shrouded) && !world.inventory.lantern_at)
    return shines || world.sight.glow.has(creature.at);
  return shines || light_at(world, creature.at) != Light::Dark;
}

}  // namespace emberdeep
