#include <algorithm>

#include "game/items/knowledge.hpp"
#include "game/light/sight.hpp"
#include "game/queries/answers.hpp"
#include "game/terrain/room.hpp"

namespace emberdeep {
namespace {

// Cells never seen are taken to be open: better to warn of a blast that a wall would have stopped.
// Nothing that the hero does reaches farther than a burst at the end of a bolt.
TileMap believed_map(const Floor& floor, Point hero) {
  TileMap map = floor.memory;
  Rect{hero.x, hero.y, 1, 1}.grown(2 * kMaxRadius).for_each([&](Point cell) {
    if (map.contains(cell) && !map.is(cell, Layer::Known)) map.set_terrain(cell, Terrain::Floor);
  });
  return map;
}

// A teleport leads to some cell that can be walked to from the floor's start. The hero cannot know
// which, so any safe cell will do for the start.
Point somewhere_else(const Floor& floor, Point hero) {
  const std::vector<Point> cells = safe_room(floor).points();
  if (cells.empty()) return hero;
  return std::ranges::max(cells, {}, [&](Point cell) { return distance(cell, hero); });
}

// The monster without the plans, timers and loot that the hero cannot see.
Creature believed_monster(Creature monster) {
  monster.brain = {
      .mind = monster.brain.mind, .post = monster.at, .lured_until = monster.brain.lured_until};
  monster.energy = 0;
  monster.cooldowns.clear();
  monster.loot.clear();
  return monster;
}

}  // namespace

World known_world(const World& world) {
  const Floor& floor = world.floor;
  const Point hero = world.hero.at;
  World known{
      .content = world.content,
      .hero_class = world.hero_class,
      .kit = world.kit,
      .rules = world.rules,
      .vow = world.vow,
      .turn = world.turn,
      .actions = world.actions,
      .last_id = world.last_id,
      .state = world.state,
      .tally = world.tally,
      .choices = world.choices,
      .hero = world.hero,
      .inventory = world.inventory,
      .floor = {.depth = floor.depth,
                .route = floor.route,
                .from_scenario = true,  // So that nothing wanders in.

                .goal = floor.memory.is(floor.goal, Layer::Known) ? floor.goal : Point{-1, -1},
                .map = believed_map(floor, hero),
                .items = floor.remembered_items,
                .fixtures = floor.remembered_fixtures,
                .memory = floor.memory,
                .occupied = BitGrid(floor.map.size())}};
  if (floor.exit) known.floor.exit = world.inventory.has_ember ? *floor.exit : floor.goal;

  std::ranges::copy_if(floor.vaults, std::back_inserter(known.floor.vaults),
                       [](const Vault& vault) { return vault.was_entered(); });
  known.floor.occupied.add(hero);
  for (const Creature& monster : floor.monsters) {
    if (!hero_sees(world, monster)) continue;
    known.floor.monsters.push_back(believed_monster(monster));
    known.floor.occupied.add(monster.at);
  }
  known.floor.start = somewhere_else(known.floor, hero);

  const LocalMask& visible = world.sight.visible;
  for (Windup windup : floor.windups) {
    std::erase_if(windup.cells, [&](Point cell) { return !visible.has(cell); });
    if (!windup.cells.empty()) known.floor.windups.push_back(std::move(windup));
  }
  std::ranges::copy_if(floor.heros_clouds, std::back_inserter(known.floor.heros_clouds),
                       [&](Point cell) { return visible.has(cell); });
  known.sight = {line_of_sight(known, hero, kMaxRadius) | visible, visible,
                 world.sight.glow & visible, world.sight.heard};
  return known;
}

std::vector<FloorMemory> other_floors_of(const World& world) {
  std::vector<FloorMemory> floors;
  floors.reserve(world.other_floors.size());
  for (const Floor& floor : world.other_floors) {
    floors.push_back({floor.depth, world.content->act_at(floor.depth), floor.memory,
                      items_as_seen(world, floor)});
  }
  std::ranges::sort(floors, {}, &FloorMemory::depth);
  return floors;
}

}  // namespace emberdeep
