#include "game/state/world.hpp"

#include "base/algorithms.hpp"

namespace emberdeep {

namespace {

// These serve a World and a const World alike.
auto find_creature(auto& world, Point cell) -> decltype(&world.hero) {
  if (!world.floor.occupied.has(cell)) return nullptr;
  if (world.hero.at == cell) return &world.hero;
  return find_by(
      world.floor.monsters,
      [&](const Creature& monster) { return monster.at == cell && monster.alive(); }, true);
}

auto* find_monster(auto& world, CreatureId id) {
  auto* monster = find_by(world.floor.monsters, &Creature::id, id);
  return monster && monster->alive() ? monster : nullptr;
}

}  // namespace

Creature* creature_at(World& world, Point cell) {
  return find_creature(world, cell);
}

const Creature* creature_at(const World& world, Point cell) {
  return find_creature(world, cell);
}

Creature* monster_with(World& world, CreatureId id) {
  return find_monster(world, id);
}

const Creature* monster_with(const World& world, CreatureId id) {
  return find_monster(world, id);
}

void bury_dead(World& world) {
  std::erase_if(world.floor.monsters, [](const Creature& monster) { return !monster.alive(); });
}

}  // namespace emberdeep
