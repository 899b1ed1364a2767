#include "game/dungeon/finale.hpp"

#include "game/monsters/factions.hpp"
#include "game/monsters/spawn.hpp"
#include "game/monsters/windups.hpp"
#include "spatial/distance_map.hpp"

namespace emberdeep {

void take_ember(Turn& turn) {
  World& world = turn.world;
  Floor& floor = world.floor;
  world.inventory.has_ember = true;
  turn.tell(event::Notice::EmberTaken);
  for (Creature& monster : floor.monsters) {
    set_target(monster, world.hero);
    set_mind(world, monster, Mind::Hunting);
  }

  const Point exit = floor.exit.value_or(floor.start);
  floor.map.set(exit, Tile{Terrain::Exit});
  // The Ember shows the way, so that the escape is a race and not a search.
  BitGrid way(floor.map.size());
  way.add(exit);
  for (const Point cell : path_to(floor.map.layer(Layer::Safe), world.hero.at, exit)) way.add(cell);
  for (const Point cell : way.grown().points()) floor.memory.set(cell, floor.map[cell]);
}

void harry_ember_bearer(Turn& turn) {
  World& world = turn.world;
  const DungeonDef& dungeon = turn.content.dungeon;
  if (world.turn % dungeon.pursuer_turns == 0) send_in_monster(world, Mind::Hunting);
  erupt_near_hero(world, dungeon.eruption, dungeon.eruption_turns);
}

void escape(Turn& turn) {
  turn.world.state = RunState::Won;
  turn.tell(event::Notice::Escaped);
}

}  // namespace emberdeep
