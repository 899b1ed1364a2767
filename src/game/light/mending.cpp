#include "game/light/mending.hpp"

#include "game/combat/harm.hpp"

namespace emberdeep {

bool hero_mends(const World& world) {
  const Creature& hero = world.hero;
  if (!hero.can(Activity::Mend)) return false;
  return world.inventory.lantern_burns() || hero.has(Trait::MendsInDark);
}

void mend_hero(World& world) {
  const DungeonDef& dungeon = world.content->dungeon;
  if (!hero_mends(world) || world.hero.hp == world.hero.max_hp) return;
  world.inventory.mending +=
      world.inventory.lantern_burns() ? world.hero.max_hp : (world.hero.max_hp + 1) / 2;
  recover_hp(world.hero, world.inventory.mending / dungeon.turns_to_heal);
  world.inventory.mending %= dungeon.turns_to_heal;
}

}  // namespace emberdeep
