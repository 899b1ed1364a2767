#include "game/light/hearing.hpp"

#include "game/light/lantern.hpp"
#include "game/light/sight.hpp"
#include "spatial/distance_map.hpp"

namespace emberdeep {
namespace {

bool is_astir(const Creature& monster) {
  return monster.alive() && monster.brain.mind != Mind::Asleep && !monster.brain.lurking &&
         !monster.has(Trait::Rooted);
}

}  // namespace

std::vector<Point> cells_heard(const World& world) {
  std::vector<Point> cells;
  const int earshot = held_flame(world).hearing;
  if (earshot == 0 || (world.route() && world.route()->hushed)) return cells;

  const Point ear = world.hero.at;
  for (const Creature& monster : world.floor.monsters) {
    if (distance(monster.at, ear) <= earshot && is_astir(monster) && !monster.is_ally() &&
        !hero_sees(world, monster))
      cells.push_back(monster.at);
  }
  if (cells.empty()) return cells;

  const BitGrid near = flood(world.floor.map.layer(Layer::Walkable), ear, Ways::Eight, earshot);
  std::erase_if(cells, [&](Point cell) { return !near.has(cell); });
  std::ranges::sort(cells, {}, [&](Point cell) { return std::pair(remoteness(ear, cell), cell); });
  return cells;
}

}  // namespace emberdeep
