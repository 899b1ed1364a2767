#include "game/light/mending.hpp"

#include "game/combat/harm.hpp"
#include "game/light/lantern.hpp"
#include "game/light/oil.hpp"

namespace emberdeep {

bool hero_mends(const World& world) {
  const Creature& hero = world.hero;
  if (!hero.can(Activity::Mend)) return false;
  const bool has_oil = !world.inventory.lantern_at && purse_of(world) > 0;
  return held_flame(world).heals || (hero.has(Trait::MendsInDark) && has_oil);
}

bool mend_hero(Turn& turn) {
  World& world = turn.world;
  const DungeonDef& dungeon = turn.content.dungeon;
  Creature& hero = world.hero;
  if (hero.hp == hero.max_hp || !hero_mends(world)) return false;

  const bool by_flame = held_flame(world).heals;
  // In the dark it goes half as fast, and each hit point costs as much oil as by an open flame.
  if (!by_flame) burn_oil(turn, dungeon.flames[Flame::Open].burn / 2);
  world.inventory.mending += by_flame ? hero.max_hp : (hero.max_hp + 1) / 2;
  recover_hp(hero, world.inventory.mending / dungeon.turns_to_heal);
  world.inventory.mending %= dungeon.turns_to_heal;
  return by_flame;
}

}  // namespace emberdeep
