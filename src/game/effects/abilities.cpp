#include "game/effects/abilities.hpp"

#include <algorithm>

#include "base/algorithms.hpp"
#include "game/state/profile.hpp"

namespace emberdeep {

std::vector<AbilityKind> abilities_of(const World& world, const Creature& creature) {
  std::vector<AbilityKind> abilities;
  for (const Perks* perks : perks_of(world, creature)) {
    for (const AbilityKind ability : perks->abilities) {
      if (!contains(abilities, ability)) abilities.push_back(ability);
    }
  }
  return abilities;
}

int fatigue_cost(const Creature& creature, const AbilityDef& ability) {
  return std::max(std::min(1, ability.fatigue), ability.fatigue - creature.bonus(Bonus::Discount));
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
