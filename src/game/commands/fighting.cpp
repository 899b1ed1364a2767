#include <fmt/core.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "game/combat/attack.hpp"
#include "game/commands/commands.hpp"
#include "game/effects/abilities.hpp"
#include "game/effects/interpreter.hpp"
#include "game/effects/powers.hpp"
#include "game/items/pack.hpp"
#include "game/perks.hpp"
#include "game/sight.hpp"

namespace emberdeep {

Done obey(Turn& turn, const command::Attack& command) {
  World& world = turn.world;
  Creature& hero = world.hero;
  if (const Failure failure = check_target(world, command.target, hero.reach())) return *failure;
  Creature* foe = creature_at(world, command.target);
  if (!foe || foe == &hero || !hero_sees(world, *foe))
    return Error{"There is nothing there to attack."};
  if (!hero.can(Activity::Melee)) return Error{"You are too afraid to attack."};
  if (distance(hero.at, foe->at) == 1)
    return obey(turn, command::Move{direction_to(hero.at, foe->at)});
  if (!hero.can(Activity::Reach)) return Error{"You are too confused to strike so far."};
  melee(turn, hero, *foe);
  return Cost::Action;
}

Done obey(Turn& turn, const command::Fire& command) {
  World& world = turn.world;
  Creature& hero = world.hero;
  const Item* bow = equipped_item(world, Category::Bow);
  const Aim aim{Shape::Bolt, bow ? turn.content.items[bow->kind].range : kMaxRadius};
  const Result<Point> target = choose_target(world, aim, command.target);
  if (!target) return target.error();
  if (!bow) return Error{"You have no bow equipped."};
  if (distance(hero.at, *target) == 1 && !hero.has(Trait::PointBlank))
    return Error{"That is too close to shoot."};

  const Effect shot{verb::Attack{.ranged = true}};
  unleash(turn, source_of(turn.content, hero), aim, std::span(&shot, 1), *target);
  return Cost::Action;
}

Done obey(Turn& turn, const command::UseAbility& command) {
  World& world = turn.world;
  Creature& hero = world.hero;
  if (!contains(abilities_of(world, hero), command.ability))
    return Error{"You do not have that ability."};
  const AbilityDef& ability = turn.content.abilities[command.ability];

  if (const int turns = turns_until_ready(world, hero, command.ability); turns > 0) {
    return Error{
        fmt::format("{} is ready in {}.", capitalised(ability.name), counted(turns, "turn"))};
  }
  if (hero.exhaustion() > 0 && ability.fatigue > 0)
    return Error{"You are too exhausted. Wait a turn to catch your breath."};
  if (needs_bow(ability.power) && !equipped_item(world, Category::Bow))
    return Error{"You have no bow equipped."};
  if (is_melee(ability.power) && !hero.can(Activity::Melee))
    return Error{"You are too afraid to attack."};
  const Result<Point> target = choose_target(world, ability.power.aim, command.target);
  if (!target) return target.error();
  use_ability(turn, hero, command.ability, *target);
  return Cost::Action;
}

}  // namespace emberdeep
