#include "game/turn/clock.hpp"

#include "game/combat/blame.hpp"
#include "game/combat/status.hpp"
#include "game/dungeon/finale.hpp"
#include "game/dungeon/stairs.hpp"
#include "game/effects/reactions.hpp"
#include "game/light/lantern.hpp"
#include "game/light/mending.hpp"
#include "game/light/oil.hpp"
#include "game/light/sight.hpp"
#include "game/monsters/brain.hpp"
#include "game/monsters/factions.hpp"
#include "game/monsters/spawn.hpp"
#include "game/monsters/windups.hpp"
#include "game/places/vaults.hpp"
#include "game/queries/rehearsal.hpp"
#include "game/terrain/elements.hpp"
#include "game/terrain/ground.hpp"

namespace emberdeep {
namespace {

bool in_play(const World& world) {
  return world.state == RunState::Playing;
}

// In a forecast monsters burn and drown, but what they would choose to do is left out.
bool monsters_act(const World& world) {
  return !world.rehearsal || world.rehearsal->plays_monsters();
}

// Upkeep comes straight after the creature's own actions, so a status lasts the same for everyone.
void upkeep(Turn& turn, Creature& creature) {
  const DoingOf doing(turn, blamed_by(turn.world, creature));
  if (creature.alive()) endure_ground(turn, creature);
  if (creature.alive()) tick_statuses(turn, creature);
  if (creature.blames_hero) drop_spent_blame(turn.world, creature);
}

// Whether a hunter has only a door between it and the hero. Even rules under which monsters act
// only in sight let it go on, or a door shut in its face would stop it for good.
bool is_shut_out(const World& world, const Creature& monster) {
  return hunts_hero(monster) && std::ranges::any_of(kEightWays, [&](Point way) {
           const Point cell = monster.at + way;
           return world.floor.map.terrain(cell) == Terrain::Door && world.sight.line.has(cell);
         });
}

void run_monster(Turn& turn, Creature& monster) {
  const World& world = turn.world;
  const bool dormant =
      !monsters_act(world) || (world.rule_set().act_only_in_sight &&
                               !world.sight.line.has(monster.at) && !is_shut_out(world, monster));
  react(turn, monster, Trigger::Turn);
  if (!dormant && !windup_of(world, monster)) monster.energy += monster.speed();
  while (monster.energy >= kActionEnergy && monster.alive() && in_play(world)) {
    monster.energy -= kActionEnergy;
    const DoingOf doing(turn, &monster);
    monster.stances.remove(Stance::Guarding);
    monster.stances.remove(Stance::Casting);
    if (!windup_of(world, monster) && monster.can(Activity::Act)) take_action(turn, monster);
  }
  if (in_play(world)) upkeep(turn, monster);
}

void run_turn(Turn& turn) {
  World& world = turn.world;
  ++world.turn;
  ++world.floor.turns_spent;
  world.hero.energy += world.hero.speed();
  burn_lantern(turn, mend_hero(turn));
  shine_lantern(turn);
  bear_ember(turn);
  react(turn, world.hero, Trigger::Turn);
  upkeep(turn, world.hero);
  if (!in_play(world)) return;

  if (monsters_act(world)) land_windups(turn);
  // By index and count, since those summoned this turn join the end and wait for the next.
  const std::size_t present = world.floor.monsters.size();
  for (std::size_t i = 0; i < present && in_play(world); ++i) {
    if (world.floor.monsters[i].alive()) run_monster(turn, world.floor.monsters[i]);
  }
  if (!in_play(world)) return;

  tick_elements(turn);
  tick_vaults(turn);
  if (const RouteDef* route = world.route(); route && route->eruption && monsters_act(world))
    erupt_near_hero(world, *route->eruption, route->eruption_turns);
  for (const VowDef& vow : turn.content.vows) {
    if (vow.eruption && world.keeps(vow) && monsters_act(world))
      erupt_near_hero(world, *vow.eruption, vow.eruption_turns);
  }
  if (world.floor.from_scenario) return;
  if (world.inventory.has_ember) {
    pursue_ember_bearer(turn);
  } else if (world.floor.turns_spent % turn.content.dungeon.wanderer_turns == 0) {
    send_in_monster(world, Mind::Wandering);
  }
}

// Nothing holds a reference to a monster here, so the dead can go and the floor can change.
void settle_up(Turn& turn) {
  bury_dead(turn.world);

  if (in_play(turn.world)) fall_if_unsupported(turn);
  if (turn.left_floor) bury_dead(turn.world);
  resettle_lantern(turn);
  enter_rooms(turn);
  look_around(turn.world);
}

}  // namespace

void pass_time(Turn& turn) {
  World& world = turn.world;
  turn.left_floor = false;  // Taking the stairs costs its time on the new floor.
  turn.hero_has_acted = true;
  ++world.actions;
  world.hero.energy -= kActionEnergy;
  // Staggers cost the hero at most one action in a row, so that a crowd cannot stagger it for ever.
  int least_energy = world.hero.energy - kActionEnergy;
  settle_up(turn);
  while (world.hero.energy < kActionEnergy && in_play(world) && !turn.left_floor) {
    least_energy += world.hero.speed();
    run_turn(turn);
    world.hero.energy = std::max(world.hero.energy, std::min(least_energy, kActionEnergy));
    settle_up(turn);
  }
  // The hero's stances end now, so that the View gives the true odds of the next action.
  if (std::exchange(world.hero.stances, {}).has(Stance::Casting)) look_around(world);
}

}  // namespace emberdeep
