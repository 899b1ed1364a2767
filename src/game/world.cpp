#include "game/world.hpp"

#include "base/algorithms.hpp"

namespace emberdeep {

Creature* creature_at(World& world, Point cell) {
  if (!world.floor.occupied.has(cell)) return nullptr;
  if (world.hero.at == cell) return &world.hero;
  return find_by(
      world.floor.monsters,
      [&](const Creature& monster) { return monster.at == cell && monster.alive(); }, true);
}

Creature* monster_with(World& world, CreatureId id) {
  Creature* monster = find_by(world.floor.monsters, &Creature::id, id);
  return monster && monster->alive() ? monster : nullptr;
}

void bury_dead(World& world) {
  std::erase_if(world.floor.monsters, [](const Creature& monster) { return !monster.alive(); });
}

}  // namespace emberdeep
