#include "game/state/profile.hpp"

#include "base/algorithms.hpp"

namespace emberdeep {

namespace {

void add_perks(Profile& profile, const Perks& perks) {
  profile.traits.add(perks.traits);
  profile.immune.add(perks.immune);
  for (const Bonus bonus : kAll<Bonus>) profile.bonuses[bonus] += perks.bonuses[bonus];
  for (const Reaction& reaction : perks.reactions) profile.triggers.add(reaction.trigger);
  profile.forbidden.add(forbidden_by(perks));
  profile.has_edges |= !perks.attack.empty() || !perks.defence.empty();
}

void add_status(Profile& profile, const StatusDef& status) {
  constexpr int kFastestProduct = 10'000;  // So that no number of statuses can overflow it.
  add_perks(profile, status.perks);

  profile.speed = std::min(profile.speed * status.speed / 100, kFastestProduct);
  profile.stumble = std::max(profile.stumble, status.stumble);
  profile.light = std::max(profile.light, status.light);
}

}  // namespace

std::vector<const Perks*> perks_of(const World& world, const Creature& creature,
                                   std::optional<Category> unused) {
  constexpr int kUsualMost = 32;
  std::vector<const Perks*> sources;
  sources.reserve(kUsualMost);
  for_each_perks(world, creature, unused, [&](const Perks& perks) { sources.push_back(&perks); });
  return sources;
}

Profile profile_of(const World& world, const Creature& creature) {
  Profile profile;
  for (const Perks* perks : perks_of(world, creature)) add_perks(profile, *perks);
  for (const auto& [kind, turns] : creature.statuses)
    add_status(profile, world.content->statuses[kind]);
  profile.speed =
      std::clamp(profile.speed, StatusDef::kSpeedRange.low, StatusDef::kSpeedRange.high);
  for (StatusKind kind; kind.index < world.content->statuses.size(); ++kind.index) {
    if (has_any(profile.traits, world.content->statuses[kind].spares)) profile.immune.add(kind);
  }
  if (!creature.is_hero()) return profile;

  for (const Carried& carried : world.inventory.pack) {
    if (!carried.equipped) continue;
    const ItemDef& def = world.content->items[carried.item.kind];
    if (def.category == Category::Armour || def.category == Category::Helmet)
      profile.bonuses[Bonus::Armour] += carried.item.bonus;
    if (def.is_focus()) profile.bonuses[Bonus::SpellDamage] += carried.item.bonus;
  }
  return profile;
}

void refresh_profile(const World& world, Creature& creature) {
  creature.profile = profile_of(world, creature);
  creature.fatigue = std::min(creature.fatigue, creature.most_fatigue());
}

}  // namespace emberdeep
