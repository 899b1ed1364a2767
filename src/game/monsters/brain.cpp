#include "game/monsters/brain.hpp"

#include "game/combat/breath.hpp"
#include "game/combat/harm.hpp"
#include "game/light/sight.hpp"
#include "game/monsters/abilities.hpp"
#include "game/monsters/bait.hpp"
#include "game/monsters/factions.hpp"
#include "game/monsters/pathing.hpp"
#include "game/monsters/senses.hpp"
#include "game/monsters/tactics.hpp"

namespace emberdeep {
namespace {

constexpr int kTurnsToCalmDown = 8;
constexpr int kHeelDistance = 2;
constexpr int kWanderRange = 14;
constexpr int kSetOffChance = 20;  // For a wanderer with nowhere to go, each turn.
constexpr int kFalterChance = 20;  // For one that flees, so that a chase ends.

bool wants_to_flee(const Creature& monster) {
  if (monster.has(Trait::Rooted)) return false;
  return monster.has(Trait::Panicked) || !monster.loot.empty() ||
         (monster.has(Trait::Coward) && monster.bloodied());
}

// A wounded hunter stays alert when it loses the trail. Otherwise the hero could step round a
// pillar, and ambush the same monster again and again.
bool holds_a_grudge(const Creature& monster) {
  return monster.brain.mind == Mind::Hunting && hunts_hero(monster) &&
         monster.hp < monster.max_hp && !monster.has(Trait::Rooted) && !monster.has(Trait::Aquatic);
}

// Moves a monster that is aware of its target between hunting, fleeing and losing interest. Says
// whether it has lost the trail.
bool reconsider(Turn& turn, Creature& monster) {
  const World& world = turn.world;
  Brain& brain = monster.brain;
  const bool sensed = senses_target(world, monster);
  if (sensed) {
    brain.goal = target_of(world, monster).at;
    brain.sensed_turn = world.turn;
  }
  if (wants_to_flee(monster) != (brain.mind == Mind::Fleeing)) {
    brain.mind = wants_to_flee(monster) ? Mind::Fleeing : Mind::Hunting;
    if (brain.mind == Mind::Fleeing) turn.tell_of(monster, event::Happening::Flees);
  }

  const bool stays_home =
      monster.has(Trait::Sentinel) || monster.has(Trait::Rooted) || monster.has(Trait::Aquatic);
  const int patience =
      brain.mind == Mind::Fleeing || stays_home ? kTurnsToCalmDown : kTurnsToGiveUp;
  const bool trail_ends = !sensed && brain.goal.value_or(monster.at) == monster.at;
  const bool is_lost = trail_ends || world.turn - brain.sensed_turn > patience;
  if (is_lost && !holds_a_grudge(monster)) set_mind(world, monster, Mind::Wandering);
  return is_lost;
}

void wander(Turn& turn, Creature& monster) {
  World& world = turn.world;
  Brain& brain = monster.brain;
  if (monster.has(Trait::Sentinel)) {
    brain.goal = brain.post;
    // It heals at its post, so that the hero cannot wear it down a blow at a time between rests.
    if (monster.at == brain.post) recover_hp(monster, 1);
  } else if (!brain.goal && world.rng.percent(kSetOffChance)) {
    const int east = world.rng.between(-kWanderRange, kWanderRange);
    const int south = world.rng.between(-kWanderRange, kWanderRange);
    const Point spot = monster.at + Point{east, south};
    if (world.floor.map.is(spot, Layer::Walkable)) brain.goal = spot;
  }
  const std::optional<Point> step =
      brain.goal ? step_towards(world, monster, *brain.goal) : std::nullopt;
  if (!step) brain.goal.reset();
  step_or_wait(turn, monster, step);
  if (step == monster.at) add_fatigue(monster, -1);
}

void flee(Turn& turn, Creature& monster) {
  World& world = turn.world;
  const std::optional<Point> step = step_away_from_target(world, monster);
  if (!step && try_melee(turn, monster)) return;
  step_or_wait(turn, monster, world.rng.percent(kFalterChance) ? std::nullopt : step);
}

// An ally with nobody to fight stays at the hero's heels, but not under them.
void follow_hero(Turn& turn, Creature& ally) {
  const World& world = turn.world;
  if (try_ability(turn, ally)) return;
  std::optional<Point> step = step_out_of_harm(world, ally);
  if (!step && distance(ally.at, world.hero.at) > kHeelDistance)
    step = step_towards(world, ally, world.hero.at);
  step_or_wait(turn, ally, step);
}

}  // namespace

bool is_held_by_gaze(const World& world, const Creature& monster) {
  return monster.has(Trait::FrozenByGaze) && hero_sees(world, monster) &&
         !is_exposed(world, monster) && distance(monster.at, world.hero.at) > 1;
}

void take_action(Turn& turn, Creature& monster) {
  World& world = turn.world;
  choose_target(turn, monster);
  if (monster.is_ally()) {
    if (monster.unaware()) set_mind(world, monster, Mind::Hunting);
    if (!monster.brain.target) {
      follow_hero(turn, monster);
      return;
    }
  }
  if (is_held_by_gaze(world, monster)) {
    if (monster.unaware()) try_to_notice(turn, monster);
    return;
  }
  if (is_drawn_to_bait(world, monster) && follow_bait(turn, monster)) return;
  if (monster.unaware()) {
    // Noticing takes its action, so the hero has warning. An ambusher gives none.
    const bool ambushing = monster.brain.lurking;
    if (try_to_notice(turn, monster) && !ambushing) return;
  }
  const bool is_lost = !monster.unaware() && reconsider(turn, monster);
  if (try_ability(turn, monster)) return;

  if (monster.brain.mind == Mind::Asleep || monster.brain.lurking) {
    add_fatigue(monster, -1);
  } else if (const std::optional<Point> escape = step_out_of_harm(world, monster)) {
    step_or_wait(turn, monster, escape);
  } else if (follow_bait(turn, monster)) {
    return;
  } else if (monster.brain.mind == Mind::Wandering || is_lost) {
    wander(turn, monster);
  } else if (felt_exhaustion(world, monster) > 0) {
    monster.stances.remove(Stance::Heaving);
    turn.tell_of(monster, event::Happening::Pants);
    catch_breath(turn, monster);
  } else if (monster.brain.mind == Mind::Fleeing) {
    flee(turn, monster);
  } else {
    hunt(turn, monster);
  }
}

void set_mind(const World& world, Creature& monster, Mind mind) {
  Brain& brain = monster.brain;
  brain.mind = mind;
  brain.route.clear();
  brain.lured_until = 0;
  if (mind != Mind::Hunting) monster.stances.remove(Stance::Heaving);
  brain.goal = monster.unaware() ? std::nullopt : std::optional(target_of(world, monster).at);
  brain.lurking = monster.unaware() && monster.has(Trait::Lurker) && monster.at == brain.post;
  if (!monster.unaware()) brain.sensed_turn = world.turn;
}

}  // namespace emberdeep
