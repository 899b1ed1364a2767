#pragma once

#include <gtest/gtest.h>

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
#include "game/terrain/fixtures.hpp"
#include "game/terrain/movement.hpp"
#include "game/turn/choices.hpp"
#include "support/frost.hpp"
#include "support/random_mod.hpp"

namespace emberdeep {

// Any kind in the table, but more often than not one that a random mod added, if there are any.
template <class K, class Def>
K any_kind(const Table<K, Def>& table, Rng& rng) {
  const std::vector<K> added =
      table.kinds_where([](const Def& def) { return def.id.starts_with(kRandomModPrefix); });
  return !added.empty() && rng.percent(65) ? rng.pick(added) : rng.pick(table.kinds());
}

inline void give_random_gear(Turn& turn, Rng& rng) {
  World& world = turn.world;
  for (int i = 0; i < 8; ++i) {
    const ItemKind kind = any_kind(turn.content.items, rng);
    if (turn.content.items[kind].category == Category::Treasure) continue;
    outfit(turn, {kind});
    if (rng.percent(70)) identify(turn, kind);
  }
  for (int i = 0; i < 4; ++i) {
    const BoonKind boon = any_kind(turn.content.boons, rng);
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
    const Terrain terrain = any_kind(turn.content.terrains, rng);
    if (!has_room(world.floor, cell) || is_built_in(terrain)) continue;
    if (turn.content.terrains[terrain].is(Quality::Walkable)) spread_terrain(turn, cell, terrain);
  }
  if (const Point cell = some_cell(); rng.percent(25)) release_gas(turn, cell);
  if (const Point cell = some_cell(); rng.percent(25) && world.floor.map.is(cell, Quality::Bare)) {
    Tile tile = world.floor.map[cell];
    tile.set_trap(any_kind(turn.content.traps, rng));
    world.floor.map.set(cell, tile);
  }
  for (int i = rng.below(4); i > 0; --i) {
    const MonsterKind kind = any_kind(turn.content.monsters, rng);
    Creature* monster = spawn_near(world, kind, world.hero.at, 3);
    if (monster && rng.percent(20)) monster->allegiance = Faction::Hero;
  }
  if (rng.percent(40)) inflict(turn, world.hero, any_kind(turn.content.statuses, rng), 4);
}

// What only mods have: fixtures and runes.
inline void add_fixtures_and_runes(Turn& turn, Rng& rng) {
  World& world = turn.world;
  for (int i = 0; i < 4 && turn.content.fixtures.size() > 0; ++i) {
    const Point cell = world.hero.at + rng.pick(kEightWays) * (1 + (i / 2));
    const Floor& floor = world.floor;
    const bool is_free = has_room(floor, cell) && floor.map[cell] == Tile{Terrain::Floor} &&
                         !find_by(floor.items, &FloorItem::at, cell) &&
                         !find_by(floor.fixtures, &Fixture::at, cell) && cell != floor.start &&
                         cell != floor.goal && cell != floor.exit;
    if (is_free && rng.percent(40)) add_fixture(world, any_kind(turn.content.fixtures, rng), cell);
  }
  for (Carried& carried : world.inventory.pack) {
    if (carried.equipped && turn.content.runes.size() > 0 && rng.percent(20))
      carried.item.rune = any_kind(turn.content.runes, rng);
  }
  refresh_profile(world, world.hero);
}

// A hero of any class, with odd gear, in a tight spot on a generated floor, under any rules.
// The hero may have died of it.
inline World random_situation(const std::shared_ptr<const Content>& game, Rng& rng) {
  const Content& content = *game;
  const std::uint64_t seed = rng.next();
  const ClassKind hero_class = any_kind(content.classes, rng);
  World world = new_world(game, {seed, hero_class, rng.pick(content.rules.kinds())});
  world.hero.hp = world.hero.max_hp = rng.between(20, 90);
  Turn turn(world);
  const int depth = rng.between(1, content.last_depth());
  if (depth > 1) {
    world.floor.depth = depth - 1;
    change_floor(turn, event::Passage::Down);
  }
  if (!world.hero.alive()) return world;
  if (rng.percent(90)) world.choices.clear();
  const Point neighbour = rng.pick(world.floor.monsters).at;
  if (const std::optional<Point> cell = nearest_room(world.floor, neighbour, 5))
    move_creature(turn, world.hero, *cell, event::Motion::Teleport);

  give_random_gear(turn, rng);
  add_fixtures_and_runes(turn, rng);
  stir_up_surroundings(turn, rng);
  bury_dead(world);
  look_around(world);
  drop_moot_choices(world);
  for (int i = rng.below(3); i > 0; --i) static_cast<void>(step(world, random_command(world, rng)));
  return world;
}

inline World random_situation(Rng& rng) {
  return random_situation(frost_world(), rng);
}

// Calls `trial(world, rng)` on `each` situations, all in play, of each of the first `mods` random
// mods. A failure names the mod and the situation, and a fatal one ends the trials.
void for_modded_situations(int mods, int each, auto trial) {
  for (int mod = 0; mod < mods; ++mod) {
    for (int number = 0; number < each && !testing::Test::HasFatalFailure(); ++number) {
      SCOPED_TRACE(fmt::format("situation {} of random_mod({})", number, mod));
      Rng rng(mod, "situation", number);
      World world = random_situation(random_mod(mod), rng);
      while (world.state != RunState::Playing) world = random_situation(random_mod(mod), rng);
      trial(world, rng);
    }
  }
}

}  // namespace emberdeep
