#include "game/monsters/factions.hpp"

#include "game/monsters/brain.hpp"
#include "game/monsters/senses.hpp"

namespace emberdeep {
namespace {

bool is_near_hero(const World& world, const Creature& creature) {
  return distance(creature.at, world.hero.at) <= kMaxRadius;
}

// Sleepers are let lie, but by a hunter that has been led among them. An ally always lets them, so
// that the hero can still creep up.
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
  // The Ember unites them.
  if (!monster.is_ally() && (!is_near_hero(world, monster) || world.inventory.has_ember)) {
    if (std::exchange(monster.brain.target, {}) && !monster.unaware())
      set_mind(world, monster, Mind::Wandering);
    return;
  }

  const Creature& current = target_of(world, monster);
  // The one that it has wins a tie, or it would dither between two.
  const Creature* best = is_valid_target(world, monster, current) ? &current : nullptr;
  const auto consider = [&](const Creature& other) {
    const bool nearer = !best || distance(other.at, monster.at) < distance(best->at, monster.at);
    if (nearer && is_valid_target(world, monster, other)) best = &other;
  };
  consider(world.hero);
  // Or the fight that an act leads up to could be watched from the side.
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
