#include "game/perks.hpp"

#include "base/algorithms.hpp"

namespace emberdeep {

std::vector<const Perks*> perks_of(const World& world, const Creature& creature) {
  const Content& content = *world.content;
  if (creature.kind) return {&content.monsters[*creature.kind].perks};

  std::vector<const Perks*> sources{&content.classes[world.hero_class].perks};
  for (const BoonKind boon : world.inventory.boons) sources.push_back(&content.boons[boon].perks);
  for (const Carried& carried : world.inventory.pack) {
    if (carried.equipped) sources.push_back(&content.items[carried.item.kind].perks);
  }
  return sources;
}

Profile profile_of(const World& world, const Creature& creature) {
  Profile profile;
  for (const Perks* perks : perks_of(world, creature)) {
    profile.traits.add(perks->traits);
    profile.immune.add(perks->immune);
    for (const Bonus bonus : kAll<Bonus>) profile.bonuses[bonus] += perks->bonuses[bonus];
    for (const Reaction& reaction : perks->reactions) profile.triggers.add(reaction.trigger);
  }
  if (profile.traits.has(Trait::Fireproof)) profile.immune.add(Status::Burning);
  if (!creature.is_hero()) return profile;

  for (const Carried& carried : world.inventory.pack) {
    const Category category = world.content->items[carried.item.kind].category;
    if (carried.equipped && (category == Category::Armour || category == Category::Helmet)) {
      profile.bonuses[Bonus::Armour] += carried.item.bonus;
    }
  }
  return profile;
}

void refresh_profile(const World& world, Creature& creature) {
  creature.profile = profile_of(world, creature);
  creature.fatigue = std::min(creature.fatigue, creature.stamina() + kMostExhaustion);
}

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
