#include "game/monsters/factions.hpp"

#include "game/monsters/senses.hpp"

namespace emberdeep {
namespace {

// An ally stays near the hero, and lets sleepers lie so that the hero can still creep up on them.
bool is_fair_game(const World& world, const Creature& monster, const Creature& other) {
  if (!other.alive() || !hostile(world, monster, other)) return false;
  const bool holds_back = monster.is_ally() && (other.brain.mind == Mind::Asleep ||
                                                distance(other.at, world.hero.at) > kMaxRadius);
  return !holds_back && senses(world, monster, other);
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

void choose_target(World& world, Creature& monster) {
  const Creature& current = target_of(world, monster);
  // The one that it has wins a tie, or it would dither between two.
  const Creature* best = is_fair_game(world, monster, current) ? &current : nullptr;
  const auto consider = [&](const Creature& other) {
    const bool nearer = !best || distance(other.at, monster.at) < distance(best->at, monster.at);
    if (nearer && is_fair_game(world, monster, other)) best = &other;
  };
  consider(world.hero);
  for (const Creature& other : world.floor.monsters) consider(other);

  // An enemy keeps after a target that it has lost sight of. An ally goes back to the hero.
  if (!best) best = monster.is_ally() ? &world.hero : &current;
  set_target(monster, *best);
}

bool hunts_hero(const Creature& monster) {
  return monster.brain.mind == Mind::Hunting && !monster.is_ally() && !monster.brain.target;
}

}  // namespace emberdeep
