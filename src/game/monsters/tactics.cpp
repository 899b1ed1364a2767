#include "game/monsters/tactics.hpp"

#include "game/combat/attack.hpp"
#include "game/combat/breath.hpp"
#include "game/combat/status.hpp"
#include "game/effects/abilities.hpp"
#include "game/light/lantern.hpp"
#include "game/light/sight.hpp"
#include "game/monsters/factions.hpp"
#include "game/monsters/pathing.hpp"
#include "game/monsters/senses.hpp"
#include "game/state/profile.hpp"
#include "game/terrain/movement.hpp"
#include "game/terrain/room.hpp"

namespace emberdeep {
namespace {

constexpr int kSkirmishDistance = 4;
constexpr int kBackOffChance = 50;  // So that a skirmisher can be caught.
constexpr int kFlutterChance = 35;
constexpr int kPackRange = 5;

// A confused monster goes where it did not mean to, and strikes whoever is there.
bool blunders(Turn& turn, Creature& monster) {
  const Point way = stumble(turn.world, monster, {});
  if (way == Point{}) return false;
  if (Creature* other = creature_at(turn.world, monster.at + way)) {
    melee(turn, monster, *other);
  } else {
    walk(turn, monster, monster.at + way);
  }
  return true;
}

bool has_pack_nearby(const World& world, const Creature& monster) {
  return std::ranges::any_of(world.floor.monsters, [&](const Creature& other) {
    return &other != &monster && other.alive() && other.has(Trait::Pack) &&
           distance(other.at, monster.at) <= kPackRange;
  });
}

bool can_shoot_back(const World& world, const Creature& monster) {
  return std::ranges::any_of(abilities_of(world, monster), [&](AbilityKind kind) {
    const AbilityDef& ability = world.content->abilities[kind];
    return ability.occasion == Occasion::Enemy && ability.power.aim.shape != Shape::Self;
  });
}

// Whether its nature keeps it from taking this step towards its target.
bool hangs_back(const World& world, const Creature& monster, Point step) {
  const Creature& target = target_of(world, monster);
  const bool in_sight = in_line_of_sight(world, monster, target);
  const bool provoked = world.turn < monster.brain.provoked_until;
  if (monster.has(Trait::Skirmisher) && in_sight &&
      distance(monster.at, target.at) <= kSkirmishDistance)
    return !provoked || can_shoot_back(world, monster);
  if (provoked || world.inventory.has_ember) return false;
  if (monster.has(Trait::ShunsLight) && world.inventory.lantern_burns() &&
      world.sight.line.has(monster.at)) {
    return within_radius(step, lantern_cell(world), flame_radius(world) / 2);
  }
  const TileMap& map = world.floor.map;
  return monster.has(Trait::Pack) && is_narrow(map, target.at) && !is_narrow(map, monster.at) &&
         (is_narrow(map, step) || distance(step, target.at) == 1) &&
         has_pack_nearby(world, monster);
}

// A monster that guards or heaves keeps to a rhythm, which the player can learn, and it always
// shows a heave one action ahead:
//
//   one that guards   blow  blow  guard
//   one that heaves   blow  blow  heave
//   one with both     blow  blow  guard  heave
//
// One that heaves also readies a heave, out of rhythm, as soon as its foe is exhausted.
void fight_in_rhythm(Turn& turn, Creature& monster, Creature& target) {
  World& world = turn.world;
  int& blows = monster.brain.blows;
  if (monster.is(Stance::Heaving)) {
    // However fast it is, the hero gets one action to answer.
    if (world.actions == monster.brain.readied_on) return;
    monster.stances.remove(Stance::Heaving);
    blows = 0;
    attack(turn, monster, target, heave_strike(world, monster));
    return;
  }

  const bool guards = monster.has(Trait::Guards) && blows >= kBlowsInRhythm;
  if (guards) {
    blows = 0;
    guard(turn, monster);
  } else {
    blows = std::min(blows + 1, kBlowsInRhythm);
    melee(turn, monster, target);
  }

  const bool is_due = monster.has(Trait::Guards) ? guards : blows >= kBlowsInRhythm;
  if (monster.has(Trait::Heaves) && monster.alive() && target.alive() &&
      monster.exhaustion() == 0 && (is_due || target.exhaustion() > 0)) {
    monster.stances.add(Stance::Heaving);
    monster.brain.readied_on = world.actions;
    turn.tell_of(monster, event::Happening::Readies);
  }
}

std::optional<Point> evasive_step(World& world, Creature& monster) {
  const int steps = distance(monster.at, target_of(world, monster).at);
  const bool struck = std::exchange(monster.brain.just_struck, false);
  if (!monster.can(Activity::Step)) return std::nullopt;
  if (monster.has(Trait::Erratic) && world.rng.percent(kFlutterChance))
    return random_step(world, monster);
  const bool backs_off = monster.has(Trait::Skirmisher) && steps < kSkirmishDistance - 1 &&
                         world.rng.percent(kBackOffChance);
  if (backs_off || (struck && monster.has(Trait::HitAndRun)))
    return step_away_from_target(world, monster);
  return std::nullopt;
}

}  // namespace

bool try_melee(Turn& turn, Creature& monster) {
  World& world = turn.world;
  Creature& target = target_of(world, monster);
  if (!monster.can(Activity::Melee) || !within_reach(world, monster, target.at)) return false;
  if (!hostile(world, monster, target) || !in_line_of_sight(world, monster, target) ||
      !senses(world, monster, target))
    return false;
  if (melee_strike(world, monster).damage == Dice{}) return false;
  if (blunders(turn, monster)) return true;
  monster.brain.just_struck = true;
  const bool has_rhythm = monster.has(Trait::Guards) || monster.has(Trait::Heaves);
  if (has_rhythm && breath_counts(world) && monster.exhaustion() == 0) {
    fight_in_rhythm(turn, monster, target);
  } else {
    melee(turn, monster, target);
  }
  return true;
}

void step_or_wait(Turn& turn, Creature& monster, std::optional<Point> step) {
  if (blunders(turn, monster)) return;
  if (step) {
    walk(turn, monster, *step);
  } else {
    catch_breath(turn, monster);
  }
}

void hunt(Turn& turn, Creature& monster) {
  World& world = turn.world;
  if (const std::optional<Point> step = evasive_step(world, monster)) {
    step_or_wait(turn, monster, step);
    return;
  }
  if (try_melee(turn, monster)) return;

  const Point goal = monster.brain.goal.value_or(monster.at);
  std::optional<Point> step = step_towards(world, monster, goal);
  if (!step && monster.brain.route.empty() && hunts_hero(monster))
    step = step_through_snares(world, monster, goal);
  if (step && hangs_back(world, monster, *step)) {
    step.reset();
  } else if (!step && monster.brain.route.empty() && world.turn < monster.brain.provoked_until &&
             in_line_of_sight(world, monster, target_of(world, monster))) {
    step = step_out_of_sight(world, monster);
  }
  step_or_wait(turn, monster, step);
  if (monster.has(Trait::Lunge) && monster.alive() && step == monster.at) try_melee(turn, monster);
}

}  // namespace emberdeep
