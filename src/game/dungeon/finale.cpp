#include "game/dungeon/finale.hpp"

#include "game/combat/breath.hpp"
#include "game/combat/status.hpp"
#include "game/light/lantern.hpp"
#include "game/light/sight.hpp"
#include "game/monsters/brain.hpp"
#include "game/monsters/factions.hpp"
#include "game/monsters/spawn.hpp"
#include "game/monsters/windups.hpp"
#include "game/terrain/movement.hpp"
#include "spatial/distance_map.hpp"
#include "spatial/line.hpp"

namespace emberdeep {

namespace {

// The Ember shows the ways, so that the escape is a race and not a search.
std::vector<Point> show_way_to(World& world, Point goal) {
  Floor& floor = world.floor;
  std::vector<Point> path = path_to(floor.map.layer(Layer::Safe), world.hero.at, goal);
  BitGrid way(floor.map.size());
  way.add(goal);
  for (const Point cell : path) way.add(cell);
  for (const Point cell : way.grown().points()) floor.memory.set(cell, floor.map[cell]);
  return path;
}

// Spreads fresh monsters over the far half of the way out, so that clearing the floor beforehand
// does not make the escape safe.
void lay_ambush(World& world, const std::vector<Point>& path) {
  const int ambushers =
      world.floor.from_scenario || path.empty() ? 0 : world.content->dungeon.ambushers;
  for (int index = 0; index < ambushers; ++index) {
    const Point cell = path[count_of(path) - 1 - (index * count_of(path) / (2 * ambushers))];
    send_in_monster_near(world, cell);
  }
}

}  // namespace

void take_ember(Turn& turn) {
  World& world = turn.world;
  Floor& floor = world.floor;
  Inventory& held = world.inventory;
  held.has_ember = true;
  held.reset_lantern();
  turn.tell(event::Notice::EmberTaken);
  for (Creature& monster : floor.monsters) {
    set_target(monster, world.hero);
    set_mind(world, monster, Mind::Hunting);
  }

  const Point exit = floor.exit.value_or(floor.start);
  floor.map.set(exit, Tile{Terrain::Exit});
  lay_ambush(world, show_way_to(world, exit));
  for (const EndingDef& ending : turn.content.endings) {
    if (const auto site = ending.site ? floor.map.find(*ending.site) : std::nullopt)
      show_way_to(world, *site);
  }
}

void bear_ember(Turn& turn) {
  World& world = turn.world;
  const DungeonDef& dungeon = turn.content.dungeon;
  Creature& hero = world.hero;
  if (!world.inventory.holds_ember()) return;
  if (world.turn % dungeon.ember_turns == 0 && hero.fatigue < hero.stamina()) add_fatigue(hero, 1);

  // The status outlasts the next turn, so that it does not end and begin again.
  constexpr int kTurnsMaddened = 3;
  for (Creature& monster : world.floor.monsters) {
    if (dungeon.ember_status && !monster.is_ally())
      inflict(turn, monster, *dungeon.ember_status, kTurnsMaddened);
  }
}

void throw_ember(Turn& turn, Point target) {
  World& world = turn.world;
  const TileMap& map = world.floor.map;
  const Point from = world.hero.at;
  std::vector<Point> path =
      line_of_fire(map.layer(Layer::Clear), from, target, distance(from, target));
  const auto can_rest_on = [&](Point cell) {
    return map.can_stand_on(cell) && !map.is_grave(cell);
  };
  while (!path.empty() && !can_rest_on(path.back())) path.pop_back();

  const Point landing = path.empty() ? from : path.back();
  world.inventory.lantern_at = landing;
  turn.tell(event::Notice::EmberThrown);
  std::erase_if(path, [&](Point cell) { return !world.sight.visible.has(cell); });
  turn.tell(event::Flew{std::move(path), {}, Element::Fire});
  const std::optional<EndingKind> ending = turn.content.dungeon.thrown_ending;
  if (ending && map.terrain(landing) == Terrain::Exit) win(turn, ending);
}

void pursue_ember_bearer(Turn& turn) {
  World& world = turn.world;
  const DungeonDef& dungeon = turn.content.dungeon;
  if (world.turn % dungeon.pursuer_turns == 0) send_in_monster(world, Mind::Hunting);
  erupt_near_hero(world, dungeon.eruption, dungeon.eruption_turns);
}

void escape(Turn& turn) {
  turn.tell(event::Notice::Escaped);
  win(turn, turn.content.dungeon.ending);
}

void win(Turn& turn, std::optional<EndingKind> ending) {
  turn.world.state = RunState::Won;
  turn.world.ending = ending;
  if (ending) turn.tell(event::Ended{*ending});
}

}  // namespace emberdeep
