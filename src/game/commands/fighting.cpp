#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "game/combat/attack.hpp"
#include "game/combat/breath.hpp"
#include "game/combat/status.hpp"
#include "game/commands/commands.hpp"
#include "game/describe/conditions.hpp"
#include "game/effects/abilities.hpp"
#include "game/effects/conditions.hpp"
#include "game/effects/interpreter.hpp"
#include "game/effects/powers.hpp"
#include "game/light/sight.hpp"
#include "game/monsters/factions.hpp"
#include "game/state/profile.hpp"

namespace emberdeep {

namespace {

Failure check_stamina_move(const World& world, Activity move) {
  if (breath_counts(world)) return check_able(world, move);
  return coded_error(Refusal::OtherRules,
                     "These rules have no dodges, and so no guards or heaves.");
}

}  // namespace

Failure check(const World& world, const command::Attack& command) {
  const Creature& hero = world.hero;
  if (Failure failure = check_target(world, command.target, hero.reach())) return failure;
  const Creature* foe = creature_at(world, command.target);
  if (!foe || !hostile(world, hero, *foe) || !hero_sees(world, *foe))
    return coded_error(Refusal::NoEnemy, "There is nothing there to attack.");
  if (Failure failure = check_able(world, Activity::Melee)) return failure;
  return distance(hero.at, foe->at) == 1 ? std::nullopt : check_able(world, Activity::Reach);
}

Cost act(Turn& turn, const command::Attack& command) {
  Creature& hero = turn.world.hero;
  if (distance(hero.at, command.target) == 1)
    return act(turn, command::Move{direction_to(hero.at, command.target)});
  melee(turn, hero, *creature_at(turn.world, command.target));
  return Cost::Action;
}

Failure check(const World& world, const command::Heave& command) {
  if (Failure failure = check_stamina_move(world, Activity::Heave)) return failure;
  if (Failure failure = check(world, command::Attack{command.target})) return failure;
  if (world.hero.exhaustion() > 0) return too_exhausted();
  return std::nullopt;
}

Cost act(Turn& turn, const command::Heave& command) {
  World& world = turn.world;
  Creature& hero = world.hero;
  const Point meant = command.target - hero.at;
  const Point way = distance(hero.at, command.target) == 1 ? stumble(world, hero, meant) : meant;
  if (way == meant) {
    attack(turn, hero, *creature_at(world, command.target), heave_strike(world, hero));
  } else {
    go(turn, way);
  }
  return Cost::Action;
}

Failure check(const World& world, const command::Guard& /*command*/) {
  return check_stamina_move(world, Activity::Guard);
}

Cost act(Turn& turn, const command::Guard& /*command*/) {
  turn.deed = Deed::Guard;
  guard(turn, turn.world.hero);
  return Cost::Action;
}

Failure check(const World& world, const command::Fire& command) {
  const Result<Point> target = resolve_target(world, bow_aim(world), command.target);
  if (!target) return target.error();
  if (Failure failure = check_bow(world)) return failure;
  if (distance(world.hero.at, *target) == 1 && !world.hero.has(Trait::PointBlank))
    return coded_error(Refusal::TooClose, "That is too close to shoot.");
  return check_able(world, Activity::Shoot);
}

Cost act(Turn& turn, const command::Fire& command) {
  const Effect shot{verb::Attack{.ranged = true}};
  unleash(turn, source_of(turn.content, turn.world.hero), bow_aim(turn.world), std::span(&shot, 1),
          command.target);
  return Cost::Action;
}

Failure check(const World& world, const command::UseAbility& command) {
  const Creature& hero = world.hero;
  if (!contains(abilities_of(world, hero), command.ability))
    return coded_error(Refusal::NoSuchAbility, "You do not have that ability.");
  const AbilityDef& ability = world.content->abilities[command.ability];
  if (const int turns = turns_until_ready(world, hero, command.ability); turns > 0) {
    return coded_error(
        Refusal::NotReady,
        fmt::format("{} is ready in {}.", capitalised(ability.name), counted(turns, "turn")));
  }
  if (hero.exhaustion() > 0 && ability.fatigue > 0) return too_exhausted();
  if (Failure failure = check_able(world, Activity::Abilities)) return failure;
  if (!all_are_true(world, ability.only_while, &hero, hero.at)) {
    return coded_error(Refusal::Forbidden,
                       fmt::format("You can use that only while {}.",
                                   listed(describe_condition(*world.content, ability.only_while))));
  }
  if (Failure failure = check_price(world, ability.power)) return failure;
  if (needs_bow(ability.power)) {
    if (Failure failure = check_bow(world)) return failure;
    if (Failure failure = check_able(world, Activity::Shoot)) return failure;
  }
  if (is_melee(ability.power)) {
    if (Failure failure = check_able(world, Activity::Melee)) return failure;
  }
  const Result<Point> target = resolve_target(world, ability.power.aim, command.target);
  return target ? Failure() : target.error();
}

Cost act(Turn& turn, const command::UseAbility& command) {
  use_ability(turn, turn.world.hero, command.ability, aiming_of(turn.world, command)->target);
  return Cost::Action;
}

}  // namespace emberdeep
