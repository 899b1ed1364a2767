#include "game/monsters/senses.hpp"

#include "game/light/lantern.hpp"
#include "game/light/light.hpp"
#include "game/light/sight.hpp"
#include "game/monsters/bait.hpp"
#include "game/monsters/brain.hpp"
#include "game/monsters/factions.hpp"
#include "game/turn/luck.hpp"
#include "spatial/distance_map.hpp"

namespace emberdeep {
namespace {

constexpr int kTurnsOfAnger = 8;
constexpr int kPackCallRange = 4;
constexpr int kWakingLoudness = 5;  // Noise with this many steps still to travel always wakes.

// The most steps from which a creature can be made out.
int noticed_from(const World& world, const Creature& creature) {
  const FlameDefs& flames = world.content->dungeon.flames;
  if (!creature.is_hero())
    return is_lit(world, creature) ? kMaxRadius : flames[Flame::Shuttered].noticed_from;
  if (world.sight.glow.has(creature.at)) return kMaxRadius;
  const int most = creature.has(Trait::Shrouded) ? flames[Flame::Low].noticed_from : kMaxRadius;
  return std::min(held_flame(world).noticed_from, most);
}

// The chance each turn, in percent, that an unaware monster notices a target that it can sense.
int notice_chance(const World& world, const Creature& monster) {
  const Creature& target = target_of(world, monster);
  const bool lured = is_lured(world, monster);
  const bool plain = !lured && (monster.has(Trait::Eyeless) || is_lit(world, target));
  const int clatter = 4 * target.bonus(Bonus::Noise);
  if (monster.brain.mind == Mind::Wandering && !lured) return (plain ? 85 : 30) + clatter;
  const int range = monster.has(Trait::Eyeless) ? kMaxRadius : noticed_from(world, target);
  const int closeness = std::max(0, range - distance(monster.at, target.at));
  return std::max(1, (plain ? 8 + (3 * closeness) : 8) + clatter);
}

bool senses_through_walls(const World& world, const Creature& monster, int steps) {
  if (monster.brain.mind == Mind::Asleep) return false;
  if (world.inventory.holds_ember()) return true;
  const bool baffled = world.hero.has(Trait::Invisible) || monster.has(Trait::Blind);
  if (steps <= world.rule_set().sense_range && !baffled) return true;
  return monster.has(Trait::Tracker) && !monster.unaware() && steps <= kScentRange;
}

void start_hunting(Turn& turn, Creature& monster) {
  const bool was_lurking = monster.brain.lurking;
  set_mind(turn.world, monster, Mind::Hunting);
  if (was_lurking) {
    turn.tell_of(monster, event::Happening::Unmasked);
  } else if (!monster.is_ally()) {
    turn.tell_of(monster,
                 hunts_hero(monster) ? event::Happening::Notices : event::Happening::Quarrels);
  }
}

// A lurker lets the hero come as close as it needs.
int springing_range(const World& world, const Creature& monster) {
  int range = monster.reach();
  if (!monster.kind) return range;
  for (const AbilityKind ability : world.content->monsters[*monster.kind].perks.abilities) {
    range = std::max(range, world.content->abilities[ability].power.aim.range);
  }
  return range;
}

}  // namespace

bool senses(const World& world, const Creature& monster, const Creature& other) {
  const int steps = distance(monster.at, other.at);
  if (other.is_hero() && senses_through_walls(world, monster, steps)) return true;
  if (other.brain.lurking || !in_line_of_sight(world, monster, other)) return false;
  if (monster.has(Trait::Eyeless)) return steps <= kEyelessRange;
  if (monster.has(Trait::Blind)) return steps <= 1;
  if (is_exposed(world, other)) return true;
  if (other.has(Trait::Invisible) || (other.has(Trait::Unseen) && !other.is_hero())) return false;
  if (monster.has(Trait::DrawnToLight)) return lantern_lights(world, other.at);
  if (world.rule_set().act_only_in_sight) return true;
  if (monster.has(Trait::NightBlind) && !is_lit(world, other)) return false;
  // One that knows what to look for sees a step farther.
  const int range =
      noticed_from(world, other) + (monster.unaware() ? -other.bonus(Bonus::Stealth) : 1);
  return steps <= std::max(1, range);
}

bool senses_target(const World& world, const Creature& monster) {
  return senses(world, monster, target_of(world, monster));
}

bool try_to_notice(Turn& turn, Creature& monster) {
  World& world = turn.world;
  if (!senses_target(world, monster)) return false;
  if (monster.brain.lurking) {
    if (distance(monster.at, target_of(world, monster).at) > springing_range(world, monster))
      return false;
  } else if (!Luck(world, target_of(world, monster).id).percent(notice_chance(world, monster))) {
    return false;
  }
  start_hunting(turn, monster);
  if (!monster.has(Trait::Pack)) return true;
  for (Creature& other : world.floor.monsters) {
    if (other.alive() && other.unaware() && other.has(Trait::Pack) &&
        other.faction() == monster.faction() && distance(other.at, monster.at) <= kPackCallRange) {
      other.brain.target = monster.brain.target;
      start_hunting(turn, other);
    }
  }
  return true;
}

void provoke(Turn& turn, Creature& monster, const Creature& attacker) {
  if (monster.is_hero() || !monster.alive() || !hostile(turn.world, monster, attacker)) return;
  set_target(monster, attacker);
  if (monster.unaware()) set_mind(turn.world, monster, Mind::Hunting);
  monster.brain.goal = attacker.at;
  monster.brain.sensed_turn = turn.world.turn;
  monster.brain.provoked_until = turn.world.turn + kTurnsOfAnger;
}

void rouse(Turn& turn, Creature& creature) {
  Brain& brain = creature.brain;
  if (std::exchange(brain.lurking, false)) turn.tell_of(creature, event::Happening::Unmasked);
  if (brain.mind == Mind::Asleep) brain.mind = Mind::Wandering;
}

void wake(Turn& turn, Creature& sleeper) {
  sleeper.brain.mind = Mind::Wandering;
  turn.tell_of(sleeper, event::Happening::Wakes);
}

void make_noise(Turn& turn, Point cell, int range) {
  World& world = turn.world;
  if (world.is_hushed()) return;
  std::optional<Distances> steps;  // Worked out only if someone might hear.
  for (Creature& monster : world.floor.monsters) {
    if (!monster.alive() || !monster.unaware() || monster.brain.lurking ||
        distance(monster.at, cell) > range)
      continue;
    if (!steps)
      steps = distance_map(world.floor.map.layer(Layer::Walkable), cell, Ways::Eight, range);
    const int loudness = range + 1 - (*steps)[monster.at];
    if (loudness <= 0) continue;
    if (monster.brain.mind == Mind::Asleep) {
      if (world.rng.below(kWakingLoudness) >= loudness) continue;
      wake(turn, monster);
    }
    monster.brain.goal = cell;
  }
}

bool hero_is_hunted(const World& world) {
  return std::ranges::any_of(world.floor.monsters, [&](const Creature& monster) {
    return monster.alive() && !monster.is_ally() && monster.brain.mind == Mind::Hunting &&
           hero_sees(world, monster);
  });
}

}  // namespace emberdeep
