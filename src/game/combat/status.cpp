#include "game/combat/status.hpp"

#include "game/combat/blame.hpp"
#include "game/combat/harm.hpp"
#include "game/effects/conditions.hpp"
#include "game/monsters/windups.hpp"
#include "game/state/profile.hpp"
#include "game/terrain/ground.hpp"
#include "game/turn/luck.hpp"

namespace emberdeep {
namespace {

constexpr Rate kRegrowth{1, 20};

void tell_status(Turn& turn, const Creature& creature, StatusKind status, event::Change change) {
  turn.tell_of(creature, event::StatusChanged{turn.who(creature), status, change});
}

}  // namespace

bool inflict(Turn& turn, Creature& creature, StatusKind status, int turns) {
  World& world = turn.world;
  const StatusDef& def = turn.content.statuses[status];
  if (!creature.alive() || creature.profile.immune.has(status)) return false;
  if (any_is_true(world, def.unless, &creature, creature.at)) return false;
  // A boss is hindered for half as long.
  if (creature.has(Trait::Boss) && !def.helpful) turns = (turns + 1) / 2;
  if (turns <= creature.statuses[status]) return false;

  if (!def.helpful) turn.note_harm_to(creature);
  if (!def.helpful || is_heros_doing(turn)) lay_blame(turn, creature);
  const bool begins = !creature.has(status);
  if (begins) tell_status(turn, creature, status, event::Change::Began);
  creature.statuses.set(status, turns);
  if (begins) refresh_profile(world, creature);
  if (begins) cure_if_immune(turn, creature);
  if (!creature.can(Activity::Act)) cancel_windup(world, creature);
  return true;
}

bool cure(Turn& turn, Creature& creature, StatusKind status) {
  if (!creature.has(status)) return false;
  creature.statuses.set(status, 0);
  refresh_profile(turn.world, creature);
  tell_status(turn, creature, status, event::Change::Ended);
  if (turn.content.statuses[status].perks.traits.has(Trait::Flying)) meet_ground(turn, creature);
  return true;
}

void cure_if_immune(Turn& turn, Creature& creature) {
  for (const auto& [kind, turns] : Statuses(creature.statuses)) {
    if (!creature.profile.immune.has(kind)) continue;
    // A status may keep off a second dose of itself, and that does not end the first.
    Creature without = creature;
    without.statuses.set(kind, 0);
    if (profile_of(turn.world, without).immune.has(kind)) cure(turn, creature, kind);
  }
}

void break_free(Turn& turn, Creature& creature) {
  for (const auto& [kind, turns] : Statuses(creature.statuses)) {
    if (turn.content.statuses[kind].perks.forbids.has(Activity::Step)) cure(turn, creature, kind);
  }
}

std::optional<std::string> status_forbidding(const World& world, const Creature& creature,
                                             Activity activity) {
  const auto& statuses = world.content->statuses;
  const auto found = std::ranges::find_if(creature.statuses, [&](const Statuses::Entry& held) {
    return forbidden_by(statuses[held.kind].perks).has(activity);
  });
  if (found == creature.statuses.end()) return std::nullopt;
  return statuses[found->kind].name;
}

void tick_statuses(Turn& turn, Creature& creature) {
  const Content& content = turn.content;
  if (creature.statuses.empty() && !creature.has(Trait::Regenerates)) return;
  cure_if_immune(turn, creature);
  // The loops go by kind and not over the creature's list, which any step of them may change.
  const int kinds = creature.statuses.empty() ? 0 : content.statuses.size();
  for (StatusKind kind; kind.index < kinds; ++kind.index) {
    const StatusDef& def = content.statuses[kind];
    if (!creature.has(kind) || def.damage == Rate{}) continue;
    const Definition& cause = def.element == Element::Force ? static_cast<const Definition&>(def)
                                                            : content.elements[def.element];
    hurt(turn, creature, def.damage.of(creature.max_hp), def.element,
         {nullptr, {cause.id, cause.name}, true});
  }

  // Only the best of several kinds of healing counts.
  const bool regrows =
      creature.has(Trait::Regenerates) && turn.world.turn >= creature.scorched_until;
  int healing = regrows ? kRegrowth.of(creature.max_hp) : 0;
  for (const auto& [kind, turns] : creature.statuses)
    healing = std::max(healing, content.statuses[kind].heal.of(creature.max_hp));
  recover_hp(creature, healing);

  for (StatusKind kind; kind.index < kinds; ++kind.index) {
    if (const int turns = creature.statuses[kind]; turns > 1) {
      creature.statuses.set(kind, turns - 1);
    } else if (creature.alive()) {
      cure(turn, creature, kind);
    }
  }
}

bool heals_by_itself(const World& world, const Creature& creature) {
  return creature.has(Trait::Regenerates) ||
         std::ranges::any_of(creature.statuses, [&](const Statuses::Entry& held) {
           return world.content->statuses[held.kind].heal != Rate{};
         });
}

bool delay(Creature& creature, int energy) {
  if (!creature.alive() || creature.has(Trait::Boss) || creature.has(Trait::Steady)) return false;
  // Delays add up to one action at most, and never shorten a longer wait, such as a sleeper's.
  creature.energy = std::max(creature.energy - energy, std::min(creature.energy, -kActionEnergy));
  return true;
}

bool stagger(Turn& turn, Creature& creature) {
  if (!delay(creature, kActionEnergy)) return false;
  creature.stances = {};
  cancel_windup(turn.world, creature);
  turn.tell_of(creature, event::Happening::Staggers);
  return true;
}

Point stumble(World& world, const Creature& creature, Point way) {
  Luck luck(world, creature.id);
  if (creature.profile.stumble == 0 || !luck.percent(creature.profile.stumble)) return way;
  return luck.pick(kEightWays);
}

}  // namespace emberdeep
