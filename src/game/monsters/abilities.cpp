#include "game/monsters/abilities.hpp"

#include "base/algorithms.hpp"
#include "game/effects/abilities.hpp"
#include "game/effects/interpreter.hpp"
#include "game/monsters/senses.hpp"
#include "game/perks.hpp"
#include "spatial/footprint.hpp"

namespace emberdeep {
namespace {

bool would_touch(const World& world, const Creature& user, const AbilityDef& ability, Point cell) {
  const Aim aim = ability.power.aim;
  const int steps = distance(user.at, cell);
  if (steps < ability.min_range || steps > aim.range) return false;
  if (aim.shape == Shape::Self && aim.radius == 0) return true;
  const Floor& floor = world.floor;
  return contains(footprint(floor.map.layer(Layer::Clear), floor.occupied, aim, user.at, cell).area,
                  cell);
}

std::optional<Point> ally_to_help(const World& world, const Creature& user,
                                  const AbilityDef& ability) {
  const Creature* neediest = nullptr;
  for (const Creature& ally : world.floor.monsters) {
    const bool wants_it = ability.occasion == Occasion::HurtAlly ? ally.hp < ally.max_hp
                                                                 : ally.brain.mind == Mind::Hunting;
    if (&ally == &user || !ally.alive() || !wants_it || ally.kind == user.kind) continue;
    if (neediest && distance(ally.at, world.hero.at) >= distance(neediest->at, world.hero.at))
      continue;
    if (would_touch(world, user, ability, ally.at)) neediest = &ally;
  }
  return neediest ? std::optional(neediest->at) : std::nullopt;
}

std::optional<Point> target_for(const World& world, const Creature& user,
                                const AbilityDef& ability) {
  if (ability.occasion == Occasion::Always) return user.at;
  if (user.unaware() || user.profile.stumble > 0 || user.has(Trait::Panicked)) return std::nullopt;
  if (ability.occasion == Occasion::Ally || ability.occasion == Occasion::HurtAlly)
    return ally_to_help(world, user, ability);
  if (ability.occasion == Occasion::Bloodied && !user.bloodied()) return std::nullopt;

  // Sight is symmetric, so the hero is never shot from a cell that could not be seen and shot at.
  const bool has_aim = world.sight.line.has(user.at) && senses_hero(world, user);
  if (!has_aim || !would_touch(world, user, ability, world.hero.at)) return std::nullopt;
  return world.hero.at;
}

}  // namespace

bool try_ability(Turn& turn, Creature& monster) {
  if (!monster.kind || monster.exhaustion() > 0 || !monster.can(Activity::Abilities)) return false;
  for (const AbilityKind kind : turn.content.monsters[*monster.kind].perks.abilities) {
    if (turns_until_ready(turn.world, monster, kind) > 0) continue;
    if (const std::optional<Point> target =
            target_for(turn.world, monster, turn.content.abilities[kind])) {
      use_ability(turn, monster, kind, *target);
      return true;
    }
  }
  return false;
}

}  // namespace emberdeep
