#include "game/combat/death.hpp"

#include <utility>

#include "game/combat/blame.hpp"
#include "game/dungeon/boons.hpp"
#include "game/effects/reactions.hpp"
#include "game/items/floor_items.hpp"
#include "game/light/sight.hpp"
#include "game/monsters/windups.hpp"

namespace emberdeep {
namespace {

// A monster's death, as it stood at the moment of dying.
struct Death {
  Creature* victim = nullptr;
  Creature* killer = nullptr;
  std::optional<event::Befell> seen;  // Nothing, if the hero did not see it.
  bool fell = false;
  bool by_reaction = false;
};

Creature* killer_of(Turn& turn, const Creature& victim, const Blame& blame) {
  Creature* dealer = blame.dealer;
  if (dealer == &victim) return nullptr;
  // What an enemy does in dying is the doing of whoever killed it.
  if (dealer && (dealer->alive() || dealer->is_ally())) return dealer;
  return turn.culprit && turn.culprit != &victim ? turn.culprit : blamed_by(turn.world, victim);
}

// Deaths out of sight are also counted apart, since a score that rose would give them away.
void count_death(Tally& tally, const Death& death) {
  const Creature& victim = *death.victim;
  const auto add_to = [&](int& all, int& unseen) {
    ++all;
    if (!death.seen) ++unseen;
  };
  if (victim.has(Trait::Boss) && !victim.is_ally()) add_to(tally.bosses, tally.unseen_bosses);
  if (death.killer && death.killer->faction() == Faction::Hero && !victim.is_ally())
    add_to(tally.kills, tally.unseen_kills);
}

void reward_killer(Turn& turn, const Death& death) {
  Creature* killer = death.killer;
  if (!killer || (killer->is_hero() && !death.seen)) return;
  // Killing its own side by a reaction earns nothing. Otherwise a reaction that both summons and
  // blasts would set itself off without end.
  if (death.by_reaction && death.victim->faction() == killer->faction()) return;
  react(turn, *killer, Trigger::Kill);
  react(turn, *killer, Trigger::Slay, death.victim);
}

void finish_death(Turn& turn, const Death& death) {
  Creature& victim = *death.victim;
  Aftermath& aftermath = turn.aftermath;
  aftermath.dying.erase(victim.id);
  if (victim.alive()) return;

  const DoingOf doing(turn, death.killer);
  const auto told_before = std::ssize(turn.events);
  // Deadly ground could kill each monster that a death raises or summons, without end. Once a chain
  // is that long, deaths stop setting off reactions.
  const bool is_endless = aftermath.is_endless(turn.world.floor.monsters.size());
  if (!death.fell && !is_endless) react(turn, victim, Trigger::Death);
  // Only now is it known that this was a death, and not a change of shape.
  if (victim.alive() || aftermath.dying.contains(victim.id)) return;

  if (death.seen) turn.events.insert(turn.events.begin() + told_before, *death.seen);
  for (const Item& item : std::exchange(victim.loot, {})) drop_item(turn, item, victim.at);
  count_death(turn.world.tally, death);
  if (victim.has(Trait::Boss) && !victim.is_ally()) offer_keystones(turn);
  if (!is_endless) reward_killer(turn, death);
}

}  // namespace

void kill(Turn& turn, Creature& victim, const Blame& blame, event::Happening how) {
  if (!victim.alive()) return;
  World& world = turn.world;
  victim.hp = 0;
  if (victim.is_hero()) {
    turn.tell_of(victim, how);
    world.state = RunState::Dead;
    world.killer = blame.cause;
    return;
  }
  world.floor.occupied.remove(victim.at);
  cancel_windup(world, victim);
  if (!turn.aftermath.dying.insert(victim.id).second) return;

  Death death{.victim = &victim,
              .killer = killer_of(turn, victim, blame),
              .fell = how == event::Happening::Falls,
              .by_reaction = turn.reacting};
  if (hero_sees(world, victim)) death.seen = {turn.who(victim), how};
  turn.aftermath.follow([&turn, death] { finish_death(turn, death); });
}

}  // namespace emberdeep
