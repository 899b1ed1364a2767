#pragma once

#include "game/combat/status.hpp"
#include "game/dungeon/stairs.hpp"
#include "game/game.hpp"
#include "game/items/knowledge.hpp"
#include "game/items/pack.hpp"
#include "game/light/sight.hpp"
#include "game/monsters/spawn.hpp"
#include "game/random_play.hpp"
#include "game/state/profile.hpp"
#include "game/terrain/elements.hpp"
#include "game/terrain/movement.hpp"
#include "support/frost.hpp"

namespace emberdeep {

inline void give_random_gear(Turn& turn, Rng& rng) {
  World& world = turn.world;
  for (int i = 0; i < 8; ++i) {
    const ItemKind kind = rng.pick(turn.content.items.kinds());
    if (turn.content.items[kind].category == Category::Treasure) continue;
    outfit(turn, {kind});
    if (rng.percent(70)) identify(turn, kind);
  }
  for (int i = 0; i < 4; ++i) {
    const BoonKind boon = rng.pick(turn.content.boons.kinds());
    if (!contains(world.inventory.boons, boon)) world.inventory.boons.push_back(boon);
  }
  refresh_profile(world, world.hero);
}

inline void stir_up_surroundings(Turn& turn, Rng& rng) {
  World& world = turn.world;
  const auto some_cell = [&] {
    const int east = rng.between(-3, 3);
    return world.hero.at + Point{east, rng.between(-3, 3)};
  };
  for (int i = 0; i < 10; ++i) {
    const Point cell = some_cell();
    const Terrain terrain = rng.pick(turn.content.terrains.kinds());
    if (!has_room(world.floor, cell) || is_built_in(terrain)) continue;
    if (turn.content.terrains[terrain].is(Quality::Walkable)) spread_terrain(turn, cell, terrain);
  }
  if (const Point cell = some_cell(); rng.percent(25)) release_gas(turn, cell);
  if (const Point cell = some_cell(); rng.percent(25) && world.floor.map.is(cell, Quality::Bare)) {
    Tile tile = world.floor.map[cell];
    tile.set_trap(rng.pick(turn.content.traps.kinds()));
    world.floor.map.set(cell, tile);
  }
  for (int i = rng.below(4); i > 0; --i) {
    const MonsterKind kind = rng.pick(turn.content.monsters.kinds());
    Creature* monster = spawn_near(world, kind, world.hero.at, 3);
    if (monster && rng.percent(20)) monster->allegiance = Faction::Hero;
  }
  if (rng.percent(40)) inflict(turn, world.hero, rng.pick(turn.content.statuses.kinds()), 4);
}

// A hero of any class, with odd gear, in a tight spot on a generated floor, under any rules.
inline World random_situation(Rng& rng) {
  const Content& content = *frost_world();
  const std::uint64_t seed = rng.next();
  const ClassKind hero_class = rng.pick(content.classes.kinds());
  World world = new_world(frost_world(), {seed, hero_class, rng.pick(content.rules.kinds())});
  world.hero.hp = world.hero.max_hp = rng.between(20, 90);
  Turn turn(world);
  const int depth = rng.between(1, content.last_depth());
  if (depth > 1) {
    world.floor.depth = depth - 1;
    change_floor(turn, event::Passage::Down);
  }
  if (rng.percent(90)) world.choices.clear();
  const Point neighbour = rng.pick(world.floor.monsters).at;
  if (const std::optional<Point> cell = nearest_room(world.floor, neighbour, 5))
    move_creature(turn, world.hero, *cell, event::Motion::Teleport);

  give_random_gear(turn, rng);
  stir_up_surroundings(turn, rng);
  bury_dead(world);
  look_around(world);
  for (int i = rng.below(3); i > 0; --i) static_cast<void>(step(world, random_command(world, rng)));
  return world;
}

}  // namespace emberdeep
