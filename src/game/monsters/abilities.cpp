#include "game/monsters/abilities.hpp"

#include "base/algorithms.hpp"
#include "game/effects/abilities.hpp"
#include "game/effects/conditions.hpp"
#include "game/effects/interpreter.hpp"
#include "game/effects/powers.hpp"
#include "game/light/sight.hpp"
#include "game/monsters/factions.hpp"
#include "game/monsters/senses.hpp"
#include "game/state/profile.hpp"
#include "spatial/footprint.hpp"

namespace emberdeep {
namespace {

std::vector<Point> area_of(const World& world, const Creature& user, const AbilityDef& ability,
                           Point cell) {
  return footprint_on(world.floor, ability.power.aim, user.at, cell).area;
}

bool would_touch(const World& world, const Creature& user, const AbilityDef& ability, Point cell) {
  const Aim aim = ability.power.aim;
  const int steps = distance(user.at, cell);
  if (steps < ability.min_range || steps > aim.range) return false;
  if (aim.touches_user_alone()) return true;
  return contains(area_of(world, user, ability, cell), cell);
}

std::optional<Point> ally_to_help(const World& world, const Creature& user,
                                  const AbilityDef& ability) {
  const Point foe = target_of(world, user).at;
  const Creature* neediest = nullptr;
  const auto consider = [&](const Creature& ally) {
    const bool wants_it = ability.occasion == Occasion::HurtAlly ? ally.hp < ally.max_hp
                                                                 : ally.brain.mind == Mind::Hunting;
    if (ally.faction() != user.faction() || !ally.alive() || !wants_it || ally.kind == user.kind)
      return;
    if (neediest && distance(ally.at, foe) >= distance(neediest->at, foe)) return;
    if (would_touch(world, user, ability, ally.at)) neediest = &ally;
  };
  consider(world.hero);
  for (const Creature& ally : world.floor.monsters) consider(ally);
  return neediest ? std::optional(neediest->at) : std::nullopt;
}

std::optional<Point> target_for(const World& world, const Creature& user,
                                const AbilityDef& ability) {
  if (!all_are_true(world, ability.only_while, &user, user.at)) return std::nullopt;
  if (ability.occasion == Occasion::Always) return user.at;
  if (user.unaware() || user.profile.stumble > 0 || user.has(Trait::Panicked)) return std::nullopt;
  if (ability.occasion == Occasion::Ally || ability.occasion == Occasion::HurtAlly)
    return ally_to_help(world, user, ability);
  if (ability.occasion == Occasion::Bloodied && !user.bloodied()) return std::nullopt;

  // Sight is symmetric, so the hero is never shot from a cell that could not be seen and shot at.
  const Creature& target = target_of(world, user);
  const bool has_aim = hostile(world, user, target) && in_line_of_sight(world, user, target) &&
                       senses(world, user, target);
  if (!has_aim || !would_touch(world, user, ability, target.at)) return std::nullopt;
  if (user.is_ally() && contains(area_of(world, user, ability, target.at), world.hero.at))
    return std::nullopt;
  return target.at;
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
