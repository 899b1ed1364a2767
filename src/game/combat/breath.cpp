#include "game/combat/breath.hpp"

#include "game/combat/d20.hpp"
#include "game/combat/resolver.hpp"
#include "game/effects/reactions.hpp"

namespace emberdeep {

bool breath_counts(const World& world) {
  return resolver_for(world.rule_set().combat).exhaustion_hinders();
}

int felt_exhaustion(const World& world, const Creature& creature) {
  return breath_counts(world) ? creature.exhaustion() : 0;
}

void add_fatigue(Creature& creature, int amount) {
  creature.fatigue = std::clamp(creature.fatigue + amount, 0, creature.most_fatigue());
}

int recovery_of(const Creature& creature) {
  const int own = std::max(creature.stat(Stat::Hd), creature.stat(Stat::Wl)) / 2;
  return std::max(1, own + creature.bonus(Bonus::Recovery));
}

void catch_breath(Turn& turn, Creature& creature) {
  add_fatigue(creature, -recovery_of(creature));
  react(turn, creature, Trigger::Wait);
}

bool passes_test(World& world, const Creature& creature, Stat stat) {
  Luck luck(world, creature.id);
  return passes(luck, creature.stat(stat), felt_exhaustion(world, creature));
}

}  // namespace emberdeep
