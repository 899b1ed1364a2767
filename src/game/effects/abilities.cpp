#include "game/effects/abilities.hpp"

#include <algorithm>

#include "base/algorithms.hpp"
#include "game/effects/verbs.hpp"
#include "game/state/profile.hpp"

namespace emberdeep {

std::vector<AbilityKind> abilities_of(const World& world, const Creature& creature) {
  std::vector<AbilityKind> abilities;
  const bool kit_replaces_class =
      creature.is_hero() && world.kit && !world.content->kits[*world.kit].perks.abilities.empty();
  for_each_perks(world, creature, {}, [&](const Perks& perks) {
    if (kit_replaces_class && &perks == &world.content->classes[world.hero_class].perks) return;
    for (const AbilityKind ability : perks.abilities) {
      if (!contains(abilities, ability)) abilities.push_back(ability);
    }
  });
  return abilities;
}

int fatigue_cost(const Creature& creature, const AbilityDef& ability) {
  const int burden = ability.spell ? creature.bonus(Bonus::Burden) : 0;
  return std::max(std::min(1, ability.fatigue),
                  ability.fatigue + burden - creature.bonus(Bonus::Discount));
}

int spell_bonus(const Creature& user, const verb::Damage& damage) {
  if (!damage.grows_with) return 0;
  return growth_from(user.stat(*damage.grows_with)) + user.bonus(Bonus::SpellDamage);
}

std::optional<Dice> damage_of(const Creature& user, const AbilityDef& ability) {
  for (const Effect& effect : ability.power.effects) {
    if (const auto* damage = std::get_if<verb::Damage>(&effect.verb))
      return damage->dice.plus(spell_bonus(user, *damage));
  }
  return std::nullopt;
}

int turns_until_ready(const World& world, const Creature& creature, AbilityKind ability) {
  const Cooldown* cooldown = find_by(creature.cooldowns, &Cooldown::ability, ability);
  return cooldown ? std::max(0, cooldown->until_turn - world.turn) : 0;
}

void start_cooldown(const World& world, Creature& creature, AbilityKind ability) {
  std::erase_if(creature.cooldowns,
                [&](const Cooldown& cooldown) { return cooldown.until_turn <= world.turn; });
  const int turns = world.content->abilities[ability].cooldown;
  if (turns > 0) creature.cooldowns.push_back({ability, world.turn + turns});
}

}  // namespace emberdeep
