#include "game/combat/attack.hpp"
#include "game/combat/breath.hpp"
#include "game/combat/death.hpp"
#include "game/combat/edges.hpp"
#include "game/combat/harm.hpp"
#include "game/combat/status.hpp"
#include "game/effects/abilities.hpp"
#include "game/effects/reactions.hpp"
#include "game/effects/verbs.hpp"
#include "game/light/sight.hpp"
#include "game/monsters/factions.hpp"
#include "game/monsters/senses.hpp"
#include "game/monsters/windups.hpp"
#include "game/terrain/elements.hpp"
#include "game/terrain/ground.hpp"

namespace emberdeep {
namespace {

constexpr int kHpPerHardiness = 2;
constexpr int kSpellNoise = 6;

void take_offence(const Casting& casting, Creature& subject) {
  Creature* user = casting.source.user;
  if (!user || !hostile(casting.turn.world, *user, subject)) return;
  expose(casting.turn, *user);
  provoke(casting.turn, subject, *user);
}

}  // namespace

bool perform(const Casting& casting, const verb::Damage& verb, Creature& subject) {
  Turn& turn = casting.turn;
  Creature* user = casting.source.user;
  int amount = casting.luck(subject).roll(verb.dice) + casting.source.might;
  if (verb.share > 0) amount += std::max(1, subject.max_hp / verb.share);
  if (user && verb.grows_with) {
    amount += spell_bonus(*user, verb);
    amount = amount * turn.world.rule_set().scales.spells / 100;
  }
  const bool is_spell = user && !turn.reacting && hostile(turn.world, *user, subject);
  if (is_spell) {
    const Edges edges = edges_between(turn.world, *user, subject, Means::Spell);
    amount = scaled(amount + edges.damage, edges.percent);
  }
  if (is_wading(turn.world, subject))
    amount = amount * turn.content.elements[verb.element].wading / 100;

  const Point cell = subject.at;
  const bool harmed = hurt(turn, subject, amount, verb.element, {user, casting.source.cause});
  if (!harmed && !casting.source.is_ground) turn.tell_of(subject, event::Happening::Unharmed);
  if (harmed && is_spell) react(turn, *user, Trigger::Wound, &subject, Means::Spell);
  strike_ground(turn, cell, verb.element, true);
  take_offence(casting, subject);
  if (casting.by_hero()) make_noise(turn, cell, kSpellNoise);
  return true;
}

bool perform(const Casting& casting, const verb::Attack& verb, Creature& subject) {
  const World& world = casting.turn.world;
  Creature* user = casting.source.user;
  if (!user || user == &subject || !user->alive()) return false;
  if (!user->can(verb.ranged ? Activity::Shoot : Activity::Melee)) return false;

  std::optional<Strike> strike;
  if (verb.dice) {
    strike = strike_with(*user, *verb.dice, verb.ranged);
  } else if (verb.ranged) {
    strike = bow_strike(world, *user);
  } else if (within_reach(world, *user, subject.at)) {
    strike = melee_strike(world, *user);
  }
  return strike && attack(casting.turn, *user, subject,
                          {strike->damage.plus(verb.bonus), verb.ranged}) == Outcome::Hit;
}

bool perform(const Casting& casting, const verb::Heal& verb, Creature& subject) {
  Turn& turn = casting.turn;
  const int amount = casting.luck(subject).roll(verb.dice) + (subject.max_hp * verb.percent / 100);
  const int regained =
      recover_hp(subject, scaled(amount, std::max(0, 100 + subject.bonus(Bonus::Healing))));
  if (regained > 0) turn.tell_of(subject, event::Healed{turn.who(subject), regained});
  return regained > 0;
}

bool perform(const Casting& casting, const verb::Inflict& verb, Creature& subject) {
  Turn& turn = casting.turn;
  if (subject.profile.immune.has(verb.status)) {
    if (casting.source.is_ground) return false;
    turn.tell_of(subject,
                 event::StatusChanged{turn.who(subject), verb.status, event::Change::Resisted});
    return true;
  }
  if (!turn.content.statuses[verb.status].helpful) take_offence(casting, subject);
  return inflict(turn, subject, verb.status, casting.luck(subject).roll(verb.turns));
}

bool perform(const Casting& casting, const verb::Cure& verb, Creature& subject) {
  bool cured = false;
  for (const auto& [status, turns] : Statuses(subject.statuses)) {
    if (verb.statuses.has(status)) cured |= cure(casting.turn, subject, status);
  }
  return cured;
}

bool perform(const Casting& casting, const verb::Raise& verb, Creature& subject) {
  if (subject.stats[verb.stat] == kHighestStat || !subject.alive()) return false;
  const int stamina_before = stamina_from(subject.stats);
  ++subject.stats[verb.stat];
  subject.own_stamina += stamina_from(subject.stats) - stamina_before;
  if (verb.stat == Stat::Hd) {
    const int gain = std::min(kHpPerHardiness, kMostHitPoints - subject.max_hp);
    subject.max_hp += gain;
    subject.hp += gain;
  }
  if (subject.is_hero()) casting.turn.tell(event::StatRaised{verb.stat, subject.stat(verb.stat)});
  return subject.is_hero();
}

bool perform(const Casting& casting, const verb::Tire& verb, Creature& subject) {
  World& world = casting.turn.world;
  if (!breath_counts(world)) return false;
  add_fatigue(subject, casting.luck(subject).roll(verb.dice));
  if (&subject != casting.source.user) casting.turn.tell_of(subject, event::Happening::Tires);
  return true;
}

bool perform(const Casting& casting, const verb::Refresh& verb, Creature& subject) {
  if (subject.fatigue == 0) return false;
  add_fatigue(subject, -casting.luck(subject).roll(verb.dice));
  if (!casting.turn.reacting) casting.turn.tell_of(subject, event::Happening::Rallies);
  return true;
}

bool perform(const Casting& casting, const verb::Ready& verb, Creature& subject) {
  bool hastened = false;
  for (Cooldown& cooldown : subject.cooldowns) {
    if (cooldown.until_turn <= casting.turn.world.turn) continue;
    cooldown.until_turn = std::max(casting.turn.world.turn, cooldown.until_turn - verb.turns);
    hastened = true;
  }
  return hastened;
}

bool perform(const Casting& casting, const verb::Stagger& /*verb*/, Creature& subject) {
  take_offence(casting, subject);
  if (!stagger(casting.turn, subject)) casting.turn.tell_of(subject, event::Happening::Resists);
  return true;
}

bool perform(const Casting& casting, const verb::Sleep& /*verb*/, Creature& subject) {
  constexpr int kSoundSleepTurns = 3;
  if (subject.is_hero() || subject.has(Trait::Boss)) return stagger(casting.turn, subject);
  cancel_windup(casting.turn.world, subject);
  subject.brain = {.mind = Mind::Asleep, .post = subject.brain.post};
  subject.stances = {};
  subject.energy = std::min(subject.energy, -kSoundSleepTurns * kActionEnergy);
  casting.turn.tell_of(subject, event::Happening::Sleeps);
  return true;
}

bool perform(const Casting& casting, const verb::Perish& verb, Creature& subject) {
  const Blame blame{casting.source.user, casting.source.cause};
  if (verb.element) return hurt(casting.turn, subject, subject.hp, *verb.element, blame);
  casting.turn.note_harm_to(subject);
  kill(casting.turn, subject, blame);
  return true;
}

}  // namespace emberdeep
