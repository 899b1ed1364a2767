#include "game/terrain/movement.hpp"

#include "base/algorithms.hpp"
#include "game/combat/attack.hpp"
#include "game/combat/breath.hpp"
#include "game/combat/status.hpp"
#include "game/commands/commands.hpp"
#include "game/finale.hpp"
#include "game/monsters/senses.hpp"
#include "game/sight.hpp"
#include "game/stairs.hpp"
#include "game/terrain/elements.hpp"
#include "game/terrain/ground.hpp"

namespace emberdeep {
namespace {

Creature* foe_two_steps_off(World& world, Point way) {
  Creature* foe = creature_at(world, world.hero.at + (way * 2));
  const bool fair_game = foe && hero_sees(world, *foe) && world.hero.can(Activity::Melee);
  return fair_game && world.floor.map.is(world.hero.at + way, Layer::Clear) ? foe : nullptr;
}

// A step out of danger must be a step, even towards a foe that a long weapon could reach.
bool stands_in_danger(const World& world) {
  const Point here = world.hero.at;
  return world.floor.map.is_hazardous(here) ||
         std::ranges::any_of(world.floor.windups,
                             [&](const Windup& windup) { return contains(windup.cells, here); });
}

void take_step(Turn& turn, Point to) {
  World& world = turn.world;
  Creature& hero = world.hero;
  walk(turn, hero, to);
  if (hero.at != to || !hero.alive()) return;
  if (!hero_is_hunted(world)) add_fatigue(hero, -1);

  const Terrain terrain = world.floor.map[to].terrain;
  const bool hushed = world.floor.map.is(to, Quality::Soft) || hero.airborne();
  if (!hushed && hero.bonus(Bonus::Noise) > 0) make_noise(turn, to, 1 + hero.bonus(Bonus::Noise));
  if (terrain == Terrain::Exit && world.inventory.has_ember) escape(turn);
}

// The hero acts first on a new floor. Any other trip gives the monsters their turn, or stepping up
// and down would wait out a cooldown in safety.
Done take_stairs(Turn& turn, event::Passage passage) {
  World& world = turn.world;
  if (!world.hero.can(Activity::Step)) return Error{"You are stuck fast."};
  const int deepest = world.tally.deepest;
  change_floor(turn, passage);
  if (world.tally.deepest == deepest) return Cost::Action;
  ++world.turn;
  ++world.actions;
  return Cost::Free;
}

Failure check_door(const World& world, Point cell) {
  const Floor& floor = world.floor;
  if (floor.map.terrain(cell) != Terrain::OpenDoor) return Error{"There is no open door there."};
  const bool body_seen = std::ranges::any_of(floor.monsters, [&](const Creature& monster) {
    return monster.at == cell && hero_sees(world, monster);
  });
  if (body_seen || find_by(floor.items, &FloorItem::at, cell))
    return Error{"Something is in the doorway."};
  return std::nullopt;
}

}  // namespace

Done obey(Turn& turn, const command::Move& command) {
  World& world = turn.world;
  Creature& hero = world.hero;
  const TileMap& map = world.floor.map;
  Point way = offset(command.direction);
  if (!map.is(hero.at + way, Layer::Walkable) && !can_topple(world, hero.at + way))
    return Error{"There is a wall in the way."};
  // A refusal takes no time, so it must not give away what the hero cannot see.
  const Creature* blocker = creature_at(world, hero.at + way);
  if (!hero.can(Activity::Melee) && blocker && hero_sees(world, *blocker))
    return Error{"You are too afraid to attack."};

  way = stumble(world, hero, way);
  const Point to = hero.at + way;
  Creature* far_foe = foe_two_steps_off(world, way);
  if (Creature* foe = creature_at(world, to)) {
    if (hero.can(Activity::Melee)) melee(turn, hero, *foe);
  } else if (far_foe && hero.has(Trait::Reach) && !stands_in_danger(world)) {
    melee(turn, hero, *far_foe);
  } else if (can_topple(world, to)) {
    topple(turn, to, way);
  } else {
    take_step(turn, to);
    const bool lunges =
        far_foe && hero.has(Trait::Lunge) && hero.at == to && world.state == RunState::Playing;
    if (lunges && within_reach(world, hero, far_foe->at)) melee(turn, hero, *far_foe);
  }
  return Cost::Action;
}

Done obey(Turn& turn, const command::Wait& /*command*/) {
  catch_breath(turn, turn.world.hero);
  return Cost::Action;
}

Done obey(Turn& turn, const command::Descend& /*command*/) {
  const World& world = turn.world;
  if (world.floor.map[world.hero.at].terrain != Terrain::StairsDown ||
      world.floor.depth == turn.content.last_depth()) {
    return Error{"There are no stairs down here."};
  }
  return take_stairs(turn, event::Passage::Down);
}

Done obey(Turn& turn, const command::Ascend& /*command*/) {
  const World& world = turn.world;
  const Terrain terrain = world.floor.map[world.hero.at].terrain;
  if (terrain == Terrain::Exit) {
    if (!world.inventory.has_ember) return Error{"The way out opens only for the Ember."};
    escape(turn);
    return Cost::Free;
  }
  if (terrain != Terrain::StairsUp || world.floor.depth == 1)
    return Error{"There are no stairs up here."};
  if (world.inventory.has_ember) return Error{"The stairs have fallen in. Make for the way out."};
  return take_stairs(turn, event::Passage::Up);
}

Done obey(Turn& turn, const command::Close& command) {
  World& world = turn.world;
  Error refusal{command.direction ? "There is no open door there."
                                  : "There is no open door beside you."};
  for (const Direction direction : kAll<Direction>) {
    const Point cell = world.hero.at + offset(direction);
    if (command.direction.value_or(direction) != direction) continue;
    if (const Failure failure = check_door(world, cell)) {
      if (world.floor.map.terrain(cell) == Terrain::OpenDoor) refusal = *failure;
      continue;
    }
    const bool jammed = world.floor.occupied.has(cell);  // By something unseen.
    if (!jammed) world.floor.map.set_terrain(cell, Terrain::Door);
    turn.tell(jammed ? event::Notice::NothingHappens : event::Notice::DoorClosed);
    return Cost::Action;
  }
  return refusal;
}

Done obey(Turn& turn, const command::TendLantern& /*command*/) {
  World& world = turn.world;
  const bool opening = world.inventory.lantern != Lantern::Open;
  if (opening && is_wading(world, world.hero) && !world.hero.has(Trait::SealedLantern)) {
    return Error{"The lantern will not light in the water."};
  }
  world.inventory.lantern = opening ? Lantern::Open : Lantern::Shuttered;
  turn.tell(opening ? event::Notice::LanternOpened : event::Notice::LanternShuttered);
  return opening ? Cost::Action : Cost::Free;
}

}  // namespace emberdeep
