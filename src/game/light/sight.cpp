#include "game/light/sight.hpp"

#include "game/light/hearing.hpp"
#include "game/light/lantern.hpp"
#include "game/light/light.hpp"
#include "game/terrain/fixtures.hpp"
#include "spatial/sight.hpp"

namespace emberdeep {
namespace {

void remember_fixtures(World& world, const auto& is_shown) {
  Floor& floor = world.floor;
  std::erase_if(floor.remembered_fixtures,
                [&](const Fixture& fixture) { return is_shown(fixture.at); });
  for (const Fixture& fixture : floor.fixtures) {
    if (is_shown(fixture.at) && state_of(world, fixture))
      floor.remembered_fixtures.push_back(fixture);
  }
}

void remember(World& world, const LocalMask& visible) {
  Floor& floor = world.floor;
  floor.memory.copy_from(floor.map, visible);
  std::erase_if(floor.remembered_items,
                [&](const FloorItem& lying) { return visible.has(lying.at); });
  for (const FloorItem& lying : floor.items) {
    if (visible.has(lying.at)) floor.remembered_items.push_back(lying);
  }
  remember_fixtures(world, [&](Point cell) { return visible.has(cell); });
}

}  // namespace

LocalMask line_of_sight(const World& world, Point eye, int radius) {
  const auto method = world.rule_set().sight == SightMethod::Rays ? cast_rays : shadowcast;
  return method(world.floor.map.layer(Layer::Clear), eye, radius);
}

void look_around(World& world) {
  const Point eye = world.hero.at;
  Sight& sight = world.sight;
  if (sight.line.centre != eye || sight.optics != world.floor.map.optics() ||
      sight.method != world.rule_set().sight) {
    sight.method = world.rule_set().sight;
    sight.line = line_of_sight(world, eye, kMaxRadius);
    sight.lit_by_ground = lit_by_ground(world, sight.line, kMaxRadius);
    sight.optics = world.floor.map.optics();
  }
  sight.glow = glow_within(world, sight.line, kMaxRadius, sight.lit_by_ground);
  sight.visible = sight.line & (LocalMask::disc(eye, sight_radius(world)) | sight.glow);
  if (world.hero.has(Trait::Beam)) {
    sight.line.for_each([&](Point cell) {
      if (is_in_beam(world, cell)) sight.visible.add(cell);
    });
  }
  if (world.hero.has(Trait::Blind)) sight.visible = LocalMask::disc(eye, 1) & sight.line;
  for (const Creature& monster : world.floor.monsters) {
    if (monster.alive() && is_exposed(world, monster) && sight.line.has(monster.at))
      sight.visible.add(monster.at);
  }
  sight.heard = cells_heard(world);
  remember(world, sight.visible);
}

bool in_line_of_sight(const World& world, const Creature& one, const Creature& other) {
  // Sight is symmetric, so what look_around found for the hero holds in both directions.
  if (other.is_hero()) return world.sight.line.has(one.at);
  if (one.is_hero()) return world.sight.line.has(other.at);
  // A small field of view is quicker, and this one is wide enough even along a diagonal.
  const int radius = std::min((3 * distance(one.at, other.at) + 1) / 2, kMaxRadius);
  return within_radius(one.at, other.at, radius) &&
         line_of_sight(world, one.at, radius).has(other.at);
}

bool hero_sees(const World& world, const Creature& creature) {
  if (creature.is_hero()) return true;
  if (is_exposed(world, creature)) return world.sight.line.has(creature.at);
  const bool hidden =
      creature.brain.lurking || creature.has(Trait::Invisible) || creature.has(Trait::Unseen);
  if (!world.sight.visible.has(creature.at)) return false;
  return !hidden || (burning_flame(world).reveals && lantern_lights(world, creature.at));
}

void expose(const Turn& turn, Creature& creature) {
  // `actions` does not yet count a command that is still being carried out, hence the extra one.
  creature.exposed_until = turn.world.actions + (turn.hero_has_acted ? 1 : 2);
}

bool is_exposed(const World& world, const Creature& creature) {
  return world.actions < creature.exposed_until;
}

const Creature* nearest_enemy_in_view(const World& world) {
  const Creature* nearest = nullptr;
  const Point eye = world.hero.at;
  for (const Creature& monster : world.floor.monsters) {
    if (!monster.alive() || monster.is_ally() || !hero_sees(world, monster)) continue;
    if (!nearest || remoteness(eye, monster.at) < remoteness(eye, nearest->at)) nearest = &monster;
  }
  return nearest;
}

void remember_area(World& world, Rect area) {
  area.for_each([&](Point cell) { world.floor.memory.set(cell, world.floor.map[cell]); });
  remember_fixtures(world, [&](Point cell) { return area.contains(cell); });
}

void map_floor(Floor& floor) {
  for (const Point cell : floor.map.layer(Layer::Walkable).grown().points())
    floor.memory.set(cell, floor.map[cell]);
  floor.remembered_items = floor.items;
  floor.remembered_fixtures = floor.fixtures;
}

}  // namespace emberdeep
