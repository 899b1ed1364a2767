#include "game/monsters/spawn.hpp"

#include "base/algorithms.hpp"
#include "base/lottery.hpp"
#include "game/effects/abilities.hpp"
#include "game/monsters/brain.hpp"
#include "game/monsters/factions.hpp"
#include "game/state/profile.hpp"
#include "game/terrain/room.hpp"

namespace emberdeep {
namespace {

constexpr int kCrowdedFloor = 500;
constexpr int kBusyFloor = 40;  // No more wander in.

bool roams(const MonsterDef& def) {
  constexpr EnumSet<Trait> kStayingPut{Trait::Rooted, Trait::Aquatic, Trait::Lurker,
                                       Trait::Sentinel};
  return !has_any(def.perks.traits, kStayingPut);
}

std::optional<MonsterKind> draw_roamer(World& world) {
  if (count_of(world.floor.monsters) >= kBusyFloor) return std::nullopt;
  const auto& monsters = world.content->monsters;
  return draw_weighted(monsters, world.rng, [&](MonsterKind each) {
    return roams(monsters[each]) ? world.content->monster_weight(each, world.floor.depth) : 0;
  });
}

}  // namespace

Creature make_monster(const World& world, MonsterKind kind, Point at, int depth) {
  const MonsterDef& def = world.content->monsters[kind];
  const DungeonDef& dungeon = world.content->dungeon;
  const int floors_below = std::max(0, depth - def.rarity.min_depth);

  Creature monster{.kind = kind, .at = at, .allegiance = def.faction, .stats = def.stats};
  const std::int64_t hp =
      std::int64_t{def.hp} * (100 + (floors_below * dungeon.hp_per_depth)) / 100;
  monster.hp = monster.max_hp = static_cast<int>(std::min<std::int64_t>(hp, kMostHitPoints));
  monster.might = floors_below * dungeon.damage_per_depth / 100;
  monster.own_stamina = stamina_from(def.stats) + ((depth - 1) * dungeon.stamina_per_depth / 100);
  refresh_profile(world, monster);
  monster.brain.post = at;
  set_mind(world, monster, Mind::Hunting);
  for (const AbilityKind ability : def.perks.abilities) {
    if (world.content->abilities[ability].occasion == Occasion::Always)
      start_cooldown(world, monster, ability);
  }
  return monster;
}

Creature& add_monster(World& world, Creature monster) {
  monster.id = {++world.last_id};
  world.floor.occupied.add(monster.at);
  return world.floor.monsters.emplace_back(std::move(monster));
}

Creature* spawn_near(World& world, MonsterKind kind, Point cell, int range) {
  const std::optional<Point> room = nearest_room(world.floor, cell, range);
  if (!room || count_of(world.floor.monsters) >= kCrowdedFloor) return nullptr;
  Creature monster = make_monster(world, kind, *room, world.floor.depth);
  monster.energy = -kActionEnergy;  // The hero gets to see it before it acts.
  monster.newcomer = true;
  return &add_monster(world, std::move(monster));
}

void send_in_monster_near(World& world, Point cell) {
  constexpr int kFarthestFromCell = 3;
  const std::optional<MonsterKind> kind = draw_roamer(world);
  if (kind && !world.sight.line.has(cell)) spawn_near(world, *kind, cell, kFarthestFromCell);
}

void send_in_monster(World& world, Mind mind) {
  const std::optional<MonsterKind> kind = draw_roamer(world);
  const std::optional<Point> cell = random_room(world, world.hero.at, kMaxRadius + 2);
  if (!kind || !cell || world.sight.line.has(*cell)) return;
  if (Creature* monster = spawn_near(world, *kind, *cell, 0)) set_mind(world, *monster, mind);
}

}  // namespace emberdeep
