// Whom the bot fights, and with what. It kills first whatever does the most harm for its health.

#include "pilot/bot/instincts.hpp"
#include "pilot/conditions.hpp"
#include "pilot/fight.hpp"
#include "pilot/routes.hpp"

namespace emberdeep::pilot {
namespace {

// Lower for a foe that does much harm and will fall soon.
int toughness(const Situation& now, const MonsterView& foe) {
  const int harm = (foe.threat.least + foe.threat.most) * foe.speed / 100;
  const int support = now.catalogue.monsters[foe.kind].supports ? 10 : 0;
  return 100 * foe.hp / (4 + harm + support);
}

bool is_worth_the_walk(const Situation& now, const MonsterView& monster) {
  const MonsterEntry& entry = now.catalogue.monsters[monster.kind];
  // A boss guards a prize, so the bot stays for it however quiet things have been.
  const bool is_prize = entry.boss && now.view.turns_on_floor < kTurnsForAFloor;
  if ((now.stalled && !is_prize) || now.hero.has_ember || monster.quarrelling) return false;
  // A monster in a room that the bot has not entered is left alone until it hunts.
  const Room* room = unentered_room_at(now.view, monster.at);
  if (room && monster.mind != Mind::Hunting) return false;
  if (is_kept_from(Activity::Act, monster, now.catalogue)) return false;
  if (monster.mind == Mind::Hunting) return !entry.rooted || !entry.bursts;
  return !entry.bursts && !now.health_below(is_prize ? 50 : 75);
}

// Of those in reach, the one that is best killed first; otherwise the nearest that matters.
const MonsterView* choose_foe(const Situation& now) {
  const MonsterView* best = nullptr;
  for (const MonsterView& monster : now.view.monsters) {
    if (distance(monster.at, now.hero.at) <= now.hero.reach) {
      if (!best || toughness(now, monster) < toughness(now, *best)) best = &monster;
    } else if (!best && is_worth_the_walk(now, monster)) {
      best = &monster;
    }
  }
  return best;
}

}  // namespace

Idea bump(const Situation& now) {
  if (now.view.monsters.empty()) return std::nullopt;
  const MonsterView& foe = now.view.monsters.front();
  if (is_winded(now) || is_kept_from(Activity::Melee, now.hero, now.catalogue))
    return command::Wait{};
  if (distance(foe.at, now.hero.at) == 1) return command::Attack{foe.at};
  return now.stalled || now.hero.has_ember ? std::nullopt : close_in(now, foe);
}

Idea fight(const Situation& now) {
  const View& view = now.view;

  const MonsterView* foe = choose_foe(now);
  if (!foe) return std::nullopt;
  const int steps = distance(foe->at, now.hero.at);

  if (now.hard_fight && foe->mind == Mind::Hunting) {
    if (const Idea breath = restore_breath(now)) return breath;
    if (const Idea trick = spend_item(now, *foe)) return trick;
  }
  // One more blow is worth a little exhaustion, if it may be the last.
  const bool can_finish = foe->hp <= foe->odds.most && now.hero.exhaustion() <= 3;
  if (is_winded(now) && !can_finish && foe->odds.miss > 0) return command::Wait{};
  const Idea breath = breath_move(now, *foe);
  // A heave at an exhausted foe is the best move there is. Otherwise abilities come first.
  if (breath && foe->exhaustion() > 0) return breath;
  if (const Idea ability = use_ability(now, *foe)) return ability;
  if (const Idea habit = play_to_build(now, *foe)) return habit;
  if (breath) return breath;
  if (const Idea blow = strike(now, *foe)) return blow;
  if (is_kept_from(Activity::Melee, now.hero, now.catalogue) ||
      is_unsteady(now.hero, now.catalogue))
    return command::Wait{};

  // Let a hunter take the last step, so as to strike first.
  const bool coming = foe->mind == Mind::Hunting && !now.catalogue.monsters[foe->kind].rooted;
  if (coming && (steps == 2 || now.hero.fatigue > 0) && view.turn % 3 != 0 &&
      view.quiet_turns > 1) {
    if (const Idea stand = meet_foe(now, *foe)) return stand;
  }

  return close_in(now, *foe);
}

}  // namespace emberdeep::pilot
