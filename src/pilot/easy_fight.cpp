#include "pilot/easy_fight.hpp"

#include "base/algorithms.hpp"
#include "pilot/caution.hpp"
#include "pilot/conditions.hpp"
#include "pilot/fight.hpp"
#include "pilot/routes.hpp"

namespace emberdeep::pilot {
namespace {

// A fight is easy if it should leave the hero this percentage of full health.
constexpr int kHealthKept = 50;
// A hero who began it wounded need only keep this percentage of the health that there was.
constexpr int kLittleLost = 80;
constexpr int kLongestLull = 12;  // In turns with no blow struck.
// Roaming takes on a fight unasked if it should cost at most this percentage of full health.
constexpr int kSlightLoss = 20;

bool sees_boss(const Knowledge& known) {
  return std::ranges::any_of(known.view.monsters, [&](const MonsterView& monster) {
    return known.catalogue.monsters[monster.kind].boss;
  });
}

bool is_easy(const Knowledge& known, const HeroView& at_first) {
  const HeroView& hero = known.view.hero;
  return !sees_boss(known) && 100 * (hero.hp - expected_loss(known)) >=
                                  std::min(kHealthKept * hero.max_hp, kLittleLost * at_first.hp);
}

// Another monster of a kind that is already in the fight is not news, since is_easy allows for it.
// Nor is a distant sleeper, until it wakes.
bool is_news(const View& view, const View& began, const MonsterView& monster) {
  const bool can_wait = monster.mind == Mind::Asleep && distance(monster.at, view.hero.at) > 2;
  return !can_wait && !find_by(began.monsters, &MonsterView::kind, monster.kind);
}

bool has_new_ailment(const Knowledge& known, const HeroView& before) {
  return std::ranges::any_of(known.view.hero.statuses, [&](const Statuses::Entry& status) {
    return before.statuses[status.kind] == 0 && !known.catalogue.statuses[status.kind].helpful;
  });
}

// The damage to expect from the best bolt, on the scale of Odds::promise. A bolt is taken to land
// on two turns in five, which allows for resisting and resting.
int promise_of_bolts(const Knowledge& known) {
  int best = 0;
  for (const AbilityView& ability : known.view.hero.abilities) {
    if (ability.damage && is_plain_bolt(known.catalogue.abilities[ability.kind]))
      best = std::max(best, ability.damage->twice_mean() * Odds::kWays * 2 / 5);
  }
  return best;
}

int promise_against(const Knowledge& known, const MonsterView& foe) {
  // The odds on one that is unaware hold for a single blow. Half of those after it will land.
  const bool outlasts_ambush = foe.mind != Mind::Hunting && foe.odds.least < foe.hp;
  const int blow =
      outlasts_ambush ? known.view.hero.damage.twice_mean() * Odds::kWays / 2 : foe.odds.promise();
  return std::max({blow, foe.shot ? foe.shot->promise() : 0, promise_of_bolts(known)});
}

int loss_to(const Knowledge& known, auto takes_part) {
  int turns = 0;
  int loss = 0;
  for (const MonsterView& foe : known.view.monsters) {
    if (!takes_part(foe)) continue;
    turns +=
        std::min(50, 1 + (foe.hp * Odds::kWays / std::max(1, promise_against(known, foe) / 2)));
    loss += turns * foe.threat.promise() / (2 * Odds::kWays);
  }
  return loss;
}

// A wound, the end of the hero's breath or an ability come ready may each change a player's mind.
bool is_as_before(const HeroView& hero, const HeroView& before) {
  const auto is_ready = [](const AbilityView& ability) { return ability.ready_in == 0; };
  return hero.hp >= before.hp && hero.exhaustion() <= before.exhaustion() &&
         std::ranges::count_if(hero.abilities, is_ready) <=
             std::ranges::count_if(before.abilities, is_ready);
}

}  // namespace

int expected_loss(const Knowledge& known) {
  return loss_to(known, [&](const MonsterView& foe) {
    return foe.mind == Mind::Hunting && !is_kept_from(Activity::Act, foe, known.catalogue);
  });
}

bool is_slight(const Knowledge& known) {
  const HeroView& hero = known.view.hero;
  const int loss = loss_to(known, [](const MonsterView& /*foe*/) { return true; });
  return !sees_boss(known) && 100 * loss <= kSlightLoss * hero.max_hp &&
         100 * (hero.hp - loss) >= kHealthKept * hero.max_hp;
}

bool is_worth_awaiting(const Knowledge& known) {
  const auto hangs_back = [&](const MonsterView& monster) {
    return monster.mind == Mind::Hunting &&
           (!known.catalogue.monsters[monster.kind].closes_in || monster.quarrelling ||
            monster.lured || stays_put(known, monster));
  };
  const MonsterView& foe = *foes_in_order(known.catalogue, known.view).front();
  return foe.mind == Mind::Hunting && foe.reach <= known.view.hero.reach && close_in(known, foe) &&
         std::ranges::none_of(known.view.monsters, hangs_back) &&
         is_routine(known, command::Wait{});
}

bool may_play_on(const Knowledge& known, const View& began, bool would_step) {
  if (is_easy(known, began.hero)) return true;
  // Where to stand is most of a hard fight, so no step is taken unbidden.
  const View& view = known.view;
  return !sees_boss(known) && !would_step && view.hero.at == began.hero.at &&
         view.monsters.size() == began.monsters.size() && is_as_before(view.hero, began.hero);
}

std::optional<Halt> reason_to_break_off(const Knowledge& known, const View& began) {
  const View& view = known.view;
  if (!known.free_to_act() || view.depth != began.depth) return Halt{Reason::Interrupted};
  for (const MonsterView& monster : view.monsters) {
    if (is_news(view, began, monster)) return Halt{Reason::MonsterInView, monster.at};
  }

  const CreatureId first_foe = foes_in_order(known.catalogue, began).front()->id;
  // Whether to pick a fight with one that is minding its own business is a decision too.
  const auto is_in_it = [&](const MonsterView& monster) {
    const bool is_out_of_reach = known.catalogue.monsters[monster.kind].rooted &&
                                 distance(monster.at, view.hero.at) > monster.reach;
    return (monster.mind == Mind::Hunting && !is_out_of_reach) || monster.id == first_foe;
  };
  if (std::ranges::none_of(view.monsters, is_in_it)) return Halt{Reason::FightOver};

  const bool drags = std::min(view.quiet_turns, view.turn - began.turn) > kLongestLull;
  if (!is_in_it(*foes_in_order(known.catalogue, view).front()) || drags ||
      is_marked(view, view.hero.at) || has_new_ailment(known, began.hero) ||
      view.hero.lantern != began.hero.lantern)
    return Halt{Reason::Decision};
  return std::nullopt;
}

bool is_routine(const Knowledge& known, const Command& command) {
  const View& view = known.view;
  const auto* move = std::get_if<command::Move>(&command);
  if (move && unentered_room_at(view, view.hero.at + offset(move->direction))) return false;
  return !known.queries.forecast(command).is_risky() &&
         stakes_of(known, command) == Stakes::Ordinary;
}

}  // namespace emberdeep::pilot
