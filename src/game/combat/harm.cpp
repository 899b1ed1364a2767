#include "game/combat/harm.hpp"

#include "base/nouns.hpp"
#include "content/danger.hpp"
#include "game/combat/death.hpp"
#include "game/effects/reactions.hpp"
#include "game/light/sight.hpp"
#include "game/monsters/senses.hpp"

namespace emberdeep {
namespace {

// The hero is not told what kind of creature did it, unless that is in view.
Cause as_perceived(const World& world, const Blame& blame) {
  const bool is_hidden = blame.dealer && !hero_sees(world, *blame.dealer);
  return is_hidden ? Cause{"unseen", "something"} : blame.cause;
}

}  // namespace

Cause cause_of(const Content& content, const Creature& creature) {
  if (!creature.kind) return {"hero", "your own hand"};
  const MonsterDef& def = content.monsters[*creature.kind];
  return {def.id, indefinite(def)};
}

void lose_hp(Turn& turn, Creature& victim, int amount, const Blame& blame) {
  if (!victim.alive() || amount <= 0) return;
  if (amount >= victim.hp) {
    kill(turn, victim, blame);
    return;
  }
  const bool was_bloodied = victim.bloodied();
  victim.hp -= amount;
  rouse(turn, victim);
  if (!blame.ongoing) react(turn, victim, Trigger::Hurt, blame.dealer);
  if (!was_bloodied && victim.bloodied()) react(turn, victim, Trigger::Bloodied, blame.dealer);
}

bool hurt(Turn& turn, Creature& victim, int amount, Element element, const Blame& blame) {
  const ElementDef& def = turn.content.elements[element];
  if (!victim.alive() || amount <= 0 ||
      is_proof_against(def, victim.profile.traits, victim.profile.immune))
    return false;
  World& world = turn.world;
  turn.note_harm_to(victim);
  if (def.scorches > 0) victim.scorched_until = world.turn + def.scorches;
  if (victim.is_hero() || (blame.dealer && blame.dealer->is_hero() && hero_sees(world, victim)))
    world.last_blow_turn = world.turn;
  turn.tell_of(victim, event::Hurt{turn.who(victim), amount, element, as_perceived(world, blame),
                                   blame.ongoing});
  lose_hp(turn, victim, amount, blame);
  return true;
}

int recover_hp(Creature& creature, int amount) {
  const int regained = creature.alive() ? std::min(amount, creature.max_hp - creature.hp) : 0;
  creature.hp += regained;
  return regained;
}

}  // namespace emberdeep
