#include "game/monsters/factions.hpp"

#include "game/monsters/brain.hpp"
#include "game/monsters/senses.hpp"

namespace emberdeep {
namespace {

bool is_near_hero(const World& world, const Creature& creature) {
  return distance(creature.at, world.hero.at) <= kMaxRadius;
}

// Only a monster that is already alert attacks a sleeper, so the hero can lead a hunter among its
// rivals. An ally never does, so that the hero can still creep up.
bool is_valid_target(const World& world, const Creature& monster, const Creature& other) {
  if (!other.alive() || !is_near_hero(world, other) || !hostile(world, monster, other))
    return false;
  const bool lets_lie =
      other.brain.mind == Mind::Asleep && (monster.is_ally() || monster.unaware());
  return !lets_lie && senses(world, monster, other);
}

}  // namespace

bool hostile(const Content& content, Faction one, Faction other) {
  if (one == other) return false;
  return one == Faction::Hero || other == Faction::Hero ||
         content.factions[one].enemies.has(other) || content.factions[other].enemies.has(one);
}

bool hostile(const World& world, const Creature& one, const Creature& other) {
  return hostile(*world.content, one.faction(), other.faction());
}

const Creature& target_of(const World& world, const Creature& monster) {
  const Creature* target =
      monster.brain.target ? monster_with(world, *monster.brain.target) : nullptr;
  return target ? *target : world.hero;
}

Creature& target_of(World& world, const Creature& monster) {
  Creature* target = monster.brain.target ? monster_with(world, *monster.brain.target) : nullptr;
  return target ? *target : world.hero;
}

void set_target(Creature& monster, const Creature& target) {
  monster.brain.target = target.is_hero() ? std::nullopt : std::optional(target.id);
}

void choose_target(Turn& turn, Creature& monster) {
  World& world = turn.world;
  // Monsters stop fighting each other when they are far from the hero, or once the Ember is taken.
  if (!monster.is_ally() && (!is_near_hero(world, monster) || world.inventory.has_ember)) {
    if (std::exchange(monster.brain.target, {}) && !monster.unaware())
      set_mind(world, monster, Mind::Wandering);
    return;
  }

  const Creature& current = target_of(world, monster);
  // Its present target wins a tie, so that it does not dither between two.
  const Creature* best = is_valid_target(world, monster, current) ? &current : nullptr;
  const auto consider = [&](const Creature& other) {
    const bool nearer = !best || distance(other.at, monster.at) < distance(best->at, monster.at);
    if (nearer && is_valid_target(world, monster, other)) best = &other;
  };
  consider(world.hero);
  // A boss that senses the hero ignores rival monsters, so that they cannot fight it for the hero.
  const bool ignores_rivals =
      monster.has(Trait::Boss) && is_valid_target(world, monster, world.hero);
  if (ignores_rivals && best && best->faction() != Faction::Hero) best = &world.hero;
  for (const Creature& other : world.floor.monsters) {
    if (!ignores_rivals || other.is_ally()) consider(other);
  }

  // An enemy keeps after a target that it has lost sight of. An ally goes back to the hero.
  if (!best) best = monster.is_ally() ? &world.hero : &current;
  const bool turns_aside = hunts_hero(monster) && !best->is_hero() && !best->is_ally();
  if (turns_aside) turn.tell_of(monster, event::Happening::Quarrels);
  set_target(monster, *best);
}

bool hunts_hero(const Creature& monster) {
  return monster.brain.mind == Mind::Hunting && !monster.is_ally() && !monster.brain.target;
}

}  // namespace emberdeep
