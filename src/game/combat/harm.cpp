#include "game/combat/harm.hpp"

#include "base/text.hpp"
#include "content/danger.hpp"
#include "game/effects/reactions.hpp"
#include "game/items/pack.hpp"
#include "game/light/sight.hpp"
#include "game/monsters/senses.hpp"
#include "game/monsters/windups.hpp"

namespace emberdeep {
namespace {

void count_kill(Turn& turn, Creature& victim, const Blame& blame) {
  Tally& tally = turn.world.tally;
  if (victim.has(Trait::Boss) && !victim.is_ally()) ++tally.bosses;
  for (const Item& item : std::exchange(victim.loot, {})) drop_item(turn, item, victim.at);
  if (!blame.dealer || blame.dealer == &victim) return;
  if (blame.dealer->faction() == Faction::Hero && !victim.is_ally()) ++tally.kills;
  react(turn, *blame.dealer, Trigger::Kill);
}

}  // namespace

Cause cause_of(const Content& content, const Creature& creature) {
  if (!creature.kind) return {"hero", "your own hand"};
  const MonsterDef& def = content.monsters[*creature.kind];
  return {def.id, creature.has(Trait::Boss) ? "the " + def.name : with_article(def.name)};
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
  turn.tell_of(victim, event::Hurt{turn.who(victim), amount, element, blame.cause, blame.ongoing});
  lose_hp(turn, victim, amount, blame);
  return true;
}

void kill(Turn& turn, Creature& victim, const Blame& blame, event::Happening how) {
  if (!victim.alive()) return;
  World& world = turn.world;
  victim.hp = 0;
  turn.tell_of(victim, how);
  if (victim.is_hero()) {
    world.state = RunState::Dead;
    world.killer = blame.cause;
    return;
  }
  world.floor.occupied.remove(victim.at);
  cancel_windup(world, victim);
  if (how != event::Happening::Falls) react(turn, victim, Trigger::Death, blame.dealer);
  // Its death may have been only a change of shape.
  if (!victim.alive()) count_kill(turn, victim, blame);
}

int recover_hp(Creature& creature, int amount) {
  const int regained = creature.alive() ? std::min(amount, creature.max_hp - creature.hp) : 0;
  creature.hp += regained;
  return regained;
}

}  // namespace emberdeep
