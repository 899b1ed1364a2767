#include "game/light/mending.hpp"

#include <algorithm>

#include "game/combat/harm.hpp"
#include "game/light/lantern.hpp"
#include "game/light/oil.hpp"

namespace emberdeep {

namespace {

// How fast the hero heals under this flame, in percent of the usual speed.
int mending_under(const World& world, const FlameDef& flame) {
  const Creature& hero = world.hero;
  if (world.inventory.lantern_at || !hero.can(Activity::Mend)) return 0;
  const bool is_dark_enough = !flame.heals && purse_of(world) > 0;
  int speed = flame.heals ? 100 : 0;
  if (hero.has(Trait::MendsInDark) && is_dark_enough) speed = 50;
  if (hero.has(Trait::Nocturnal) && !world.inventory.has_ember) speed = is_dark_enough ? 100 : 0;
  constexpr int kSlowest = -75;
  return speed * (100 + std::max(kSlowest, hero.bonus(Bonus::Mending))) / 100;
}

int health_to_mend(const Creature& hero) {
  const int scars = std::clamp(hero.bonus(Bonus::Scars), 0, 100);
  return static_cast<int>(std::int64_t{hero.max_hp} * (100 - scars) / 100) - hero.hp;
}

bool only_scars_are_left(const Creature& hero) {
  return hero.hp < hero.max_hp && health_to_mend(hero) <= 0;
}

}  // namespace

bool hero_mends(const World& world) {
  return mending_under(world, held_flame(world)) > 0 && !only_scars_are_left(world.hero);
}

std::optional<Flame> healing_flame(const World& world) {
  if (hero_mends(world)) return world.inventory.flame();
  if (only_scars_are_left(world.hero) || purse_of(world) == 0 || world.inventory.has_ember)
    return std::nullopt;
  for (const Flame flame : {Flame::Low, Flame::Open, Flame::High}) {
    if (mending_under(world, world.content->dungeon.flames[flame]) > 0) return flame;
  }
  return std::nullopt;
}

bool mend_hero(Turn& turn) {
  World& world = turn.world;
  const DungeonDef& dungeon = turn.content.dungeon;
  Creature& hero = world.hero;
  if (hero.hp == hero.max_hp || !hero_mends(world)) return false;

  const bool by_flame = held_flame(world).heals;
  const int speed = mending_under(world, held_flame(world));
  // In the dark each hit point costs as much oil as by an open flame.
  if (!by_flame) burn_oil(turn, dungeon.flames[Flame::Open].burn * speed / 100);
  const std::int64_t progress =
      world.inventory.mending + (((std::int64_t{hero.max_hp} * speed) + 99) / 100);
  recover_hp(hero, static_cast<int>(std::min<std::int64_t>(progress / dungeon.turns_to_heal,
                                                           health_to_mend(hero))));
  world.inventory.mending = static_cast<int>(progress % dungeon.turns_to_heal);
  return by_flame;
}

}  // namespace emberdeep
