#include "game/terrain/movement.hpp"

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/nouns.hpp"
#include "game/combat/attack.hpp"
#include "game/combat/breath.hpp"
#include "game/combat/status.hpp"
#include "game/commands/commands.hpp"
#include "game/dungeon/finale.hpp"
#include "game/light/sight.hpp"
#include "game/monsters/factions.hpp"
#include "game/monsters/senses.hpp"
#include "game/terrain/elements.hpp"
#include "game/terrain/fixtures.hpp"

namespace emberdeep {
namespace {

Creature* foe_two_steps_off(World& world, Point way) {
  Creature* foe = creature_at(world, world.hero.at + (way * 2));
  const bool fair_game =
      foe && !foe->is_ally() && hero_sees(world, *foe) && world.hero.can(Activity::Melee);
  return fair_game && world.floor.map.is(world.hero.at + way, Layer::Clear) ? foe : nullptr;
}

// A step out of danger must be a step, even towards a foe that a long weapon could reach.
bool stands_in_danger(const World& world) {
  const Point here = world.hero.at;
  return world.floor.map.is_hazardous(here) ||
         std::ranges::any_of(world.floor.windups,
                             [&](const Windup& windup) { return windup.covers(here); });
}

void take_step(Turn& turn, Point to) {
  World& world = turn.world;
  Creature& hero = world.hero;
  walk(turn, hero, to);
  if (hero.at != to || !hero.alive()) return;
  turn.deed = Deed::Step;
  if (!hero_is_hunted(world)) add_fatigue(hero, -1);

  const Terrain terrain = world.floor.map[to].terrain;
  const bool hushed = world.floor.map.is(to, Quality::Soft) || hero.airborne();
  if (!hushed && hero.bonus(Bonus::Noise) > 0) make_noise(turn, to, 1 + hero.bonus(Bonus::Noise));
  if (terrain == Terrain::Exit && world.inventory.holds_ember()) escape(turn);
}

// An enemy is struck, and an ally trades places.
void bump(Turn& turn, Creature& other) {
  Creature& hero = turn.world.hero;
  if (hostile(turn.world, hero, other)) {
    if (hero.can(Activity::Melee)) melee(turn, hero, other);
  } else if (!hero.can(Activity::Step)) {
    turn.tell_of(hero, event::Happening::Struggles);
  } else if (can_make_way(turn.world, other, hero.at)) {
    swap_places(turn, hero, other, event::Motion::Walk);
  }
}

}  // namespace

Failure check(const World& world, const command::Move& command) {
  const TileMap& map = world.floor.map;
  const Point to = world.hero.at + offset(command.direction);
  if (!map.is(to, Layer::Walkable) && !can_topple(world, to) && !responds_to_touch(world, to)) {
    const TerrainDef& obstacle = world.content->terrains[map.terrain(to)];
    return coded_error(Refusal::Blocked,
                       fmt::format("There is {} in the way.", indefinite(obstacle)));
  }
  const Creature* other = creature_at(world, to);
  if (!other || !hero_sees(world, *other)) return std::nullopt;
  if (hostile(world, world.hero, *other)) return check_able(world, Activity::Melee);
  if (can_make_way(world, *other, world.hero.at)) return std::nullopt;
  return coded_error(Refusal::Blocked, "Your ally cannot make way.");
}

void go(Turn& turn, Point way) {
  World& world = turn.world;
  Creature& hero = world.hero;
  const Point to = hero.at + way;
  Creature* far_foe = foe_two_steps_off(world, way);
  if (Creature* other = creature_at(world, to)) {
    bump(turn, *other);
  } else if (far_foe && hero.has(Trait::Reach) && !stands_in_danger(world)) {
    melee(turn, hero, *far_foe);
  } else if (can_topple(world, to)) {
    topple(turn, to, way);
  } else if (!world.floor.map.is(to, Layer::Walkable) && responds_to_touch(world, to)) {
    touch_fixture(turn, hero, to);
  } else {
    take_step(turn, to);
    const bool lunges =
        far_foe && hero.has(Trait::Lunge) && hero.at == to && world.state == RunState::Playing;
    if (lunges && within_reach(world, hero, far_foe->at)) melee(turn, hero, *far_foe);
  }
}

Cost act(Turn& turn, const command::Move& command) {
  go(turn, stumble(turn.world, turn.world.hero, offset(command.direction)));
  return Cost::Action;
}

Failure check(const World& /*world*/, const command::Wait& /*command*/) {
  return std::nullopt;
}

Cost act(Turn& turn, const command::Wait& /*command*/) {
  turn.deed = Deed::Wait;
  catch_breath(turn, turn.world.hero);
  return Cost::Action;
}

}  // namespace emberdeep
