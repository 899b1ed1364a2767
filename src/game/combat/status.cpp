#include "game/combat/status.hpp"

#include "game/combat/harm.hpp"
#include "game/monsters/windups.hpp"
#include "game/terrain/ground.hpp"

namespace emberdeep {
namespace {

void tell_status(Turn& turn, const Creature& creature, Status status, event::Change change) {
  turn.tell_of(creature, event::StatusChanged{turn.who(creature), status, change});
}

}  // namespace

bool inflict(Turn& turn, Creature& creature, Status status, int turns) {
  if (!creature.alive() || creature.profile.immune.has(status)) return false;
  if (status == Status::Burning && is_wading(turn.world, creature)) return false;
  // A boss is hindered for half as long.
  if (creature.has(Trait::Boss) && !kHelpfulStatuses.has(status)) turns = (turns + 1) / 2;
  if (turns <= creature.statuses[status]) return false;
  if (!creature.has(status)) tell_status(turn, creature, status, event::Change::Began);
  creature.statuses[status] = turns;
  return true;
}

bool cure(Turn& turn, Creature& creature, Status status) {
  if (!creature.has(status)) return false;
  creature.statuses[status] = 0;
  tell_status(turn, creature, status, event::Change::Ended);
  if (status == Status::Levitating) meet_ground(turn, creature);
  return true;
}

void tick_statuses(Turn& turn, Creature& creature) {
  if (creature.has(Status::Poisoned)) {
    hurt(turn, creature, kPoisonRate.of(creature), Element::Poison,
         {nullptr, {"poison", "poison"}, true});
  }
  if (creature.has(Status::Burning)) {
    hurt(turn, creature, kBurningRate.of(creature), Element::Fire,
         {nullptr, {"fire", "fire"}, true});
  }
  const bool regrows =
      creature.has(Trait::Regenerates) && turn.world.turn >= creature.scorched_until;
  if (regrows || creature.has(Status::Regenerating))
    recover_hp(creature, kRegenerationRate.of(creature));

  if (creature.statuses == Statuses{}) return;
  for (const Status status : kAll<Status>) {
    if (creature.statuses[status] > 1) {
      --creature.statuses[status];
    } else if (creature.alive()) {
      cure(turn, creature, status);
    }
  }
}

bool delay(Creature& creature, int energy) {
  if (!creature.alive() || creature.has(Trait::Boss) || creature.has(Trait::Steady)) return false;
  creature.energy = std::max(creature.energy - energy, -kActionEnergy);
  return true;
}

bool stagger(Turn& turn, Creature& creature) {
  if (!delay(creature, kActionEnergy)) return false;
  cancel_windup(turn.world, creature);
  turn.tell_of(creature, event::Happening::Staggers);
  return true;
}

Point stumble(World& world, const Creature& creature, Point way) {
  if (!creature.has(Status::Confused) || !world.rng.percent(kStumbleChance)) return way;
  return world.rng.pick(kEightWays);
}

}  // namespace emberdeep
