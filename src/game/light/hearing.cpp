#include "game/light/hearing.hpp"

#include "game/light/lantern.hpp"
#include "game/light/sight.hpp"

namespace emberdeep {
namespace {

std::vector<Point> cells_in_earshot(const World& world) {
  std::vector<Point> cells;
  const int earshot = earshot_of(world);
  if (earshot == 0 || world.is_hushed()) return cells;

  const Point ear = world.hero.at;
  for (const Creature& monster : world.floor.monsters) {
    if (distance(monster.at, ear) <= earshot && makes_sound(monster) && !monster.is_ally() &&
        !hero_sees(world, monster))
      cells.push_back(monster.at);
  }
  if (cells.empty()) return cells;

  // Sound goes round walls, a step at a time.
  const LocalMask open = LocalMask::cut_from(world.floor.map.layer(Layer::Walkable), ear);
  LocalMask reached = LocalMask::disc(ear, 0);
  for (int step = 0; step < earshot; ++step) reached = reached | (reached.grown() & open);
  std::erase_if(cells, [&](Point cell) { return !reached.has(cell); });
  return cells;
}

}  // namespace

int earshot_of(const World& world) {
  return std::min(std::max(held_flame(world).hearing, world.hero.bonus(Bonus::Hearing)),
                  kMaxRadius);
}

bool makes_sound(const Creature& monster) {
  return monster.alive() && monster.brain.mind != Mind::Asleep && !monster.brain.lurking &&
         !monster.has(Trait::Rooted);
}

std::vector<Point> cells_heard(const World& world) {
  std::vector<Point> cells = cells_in_earshot(world);
  if (world.hero.has(Trait::SeesThroughWalls) && world.inventory.lantern_burns()) {
    for (const Creature& monster : world.floor.monsters) {
      if (monster.alive() && !monster.is_ally() && !hero_sees(world, monster) &&
          !contains(cells, monster.at) &&
          within_radius(lantern_cell(world), monster.at, kMaxRadius))
        cells.push_back(monster.at);
    }
  }
  std::ranges::sort(cells, {},
                    [&](Point cell) { return std::pair(remoteness(world.hero.at, cell), cell); });
  return cells;
}

}  // namespace emberdeep
