#include "pilot/roam.hpp"

#include "base/algorithms.hpp"
#include "pilot/easy_fight.hpp"
#include "pilot/fight.hpp"
#include "pilot/loot.hpp"
#include "pilot/routes.hpp"

namespace emberdeep::pilot {
namespace {

constexpr int kMostIdleLegs = 8;

bool needs_no_answer(Reason reason) {
  return reason == Reason::MonsterInView || reason == Reason::UnderAttack ||
         reason == Reason::FightOver || reason == Reason::NoEnemy;
}

// With less oil than a new floor gives, a rest could leave none to see by, so the player decides.
bool can_afford_rest(const Knowledge& known) {
  return known.view.hero.purse >= known.catalogue.floor_oil;
}

bool must_choose_to_rest(const Knowledge& known) {
  const View& view = known.view;
  return view.monsters.empty() && 2 * view.hero.hp < view.hero.max_hp && !can_afford_rest(known);
}

// Kills earn nothing, so one that is not hunting is attacked only if it would die at once.
bool is_fair_game(const Knowledge& known, const MonsterView& monster) {
  const View& view = known.view;
  const MonsterEntry& entry = known.catalogue.monsters[monster.kind];
  const int steps = distance(monster.at, view.hero.at);
  if (monster.mind == Mind::Hunting) return !stays_put(known, monster) || steps <= monster.reach;
  const bool is_kept = std::ranges::any_of(view.rooms, [&](const Room& room) {
    return room.area.contains(monster.at) && (!room.entered || room.sort == RoomSort::Vault);
  });
  return monster.odds.least + monster.odds.most >= 2 * monster.hp &&
         monster.mind != Mind::Fleeing && !monster.quarrelling && !entry.rooted && !entry.bursts &&
         !is_kept && (steps == 1 || close_in(known, monster));
}

std::vector<Point> wanted_without_room(const Knowledge& known, const PickupRules& rules) {
  std::vector<Point> cells;
  for (const ItemView& lying : known.view.items) {
    if (wants(known, rules, lying) && !known.queries.has_room_for(lying.item))
      cells.push_back(lying.at);
  }
  return cells;
}

}  // namespace

Roam::Roam(goal::Explore explore, std::vector<MonsterKind> met, const Knowledge& known,
           std::optional<Reason> warned, const std::optional<Errand>& fight)
    : explore_(explore),
      met_(std::move(met)),
      left_lying_(wanted_without_room(known, explore.pickup)),
      warned_(warned),
      leg_(fight.value_or(Errand(explore))),
      has_set_off_(fight.has_value()) {
  for (const MonsterView& monster : known.view.monsters) weighed_.push_back(monster.id);
  for (const MonsterView& monster : known.recalled) weighed_.push_back(monster.id);
}

Advice Roam::next(const Knowledge& known) {
  const bool is_overruled = warned_ == Reason::ShortOfOil || warned_ == Reason::Threshold;
  if (!has_set_off_ && !is_overruled && must_choose_to_rest(known)) return Halt{Reason::ShortOfOil};
  if (known.view.monsters.empty()) {
    for (const Point cell : wanted_without_room(known, explore_.pickup)) {
      if (!contains(left_lying_, cell)) return Halt{Reason::PackFull, cell};
    }
  }
  if (has_set_off_) {
    Advice advice = leg_.next(known);
    const auto* halt = std::get_if<Halt>(&advice);
    const bool is_time_to_rest = owes_rest_ && known.view.monsters.empty();
    if (halt ? !needs_no_answer(halt->reason) : !is_time_to_rest) return advice;
    if (const std::optional<Halt> stop = reason_to_stop(known)) return *stop;
  }
  Advice advice = start_leg(known);
  has_set_off_ = true;
  return advice;
}

std::optional<Halt> Roam::reason_to_stop(const Knowledge& known) {
  const View& view = known.view;
  for (const MonsterView& monster : view.monsters) {
    if (contains(weighed_, monster.id)) continue;
    if (!contains(met_, monster.kind) || !is_slight(known))
      return Halt{Reason::MonsterInView, monster.at};
    weighed_.push_back(monster.id);
  }
  if (must_choose_to_rest(known)) return Halt{Reason::ShortOfOil};
  // A high flame was lit for the fight, and costs too much oil to walk by.
  if (view.hero.flame == Flame::High) return Halt{Reason::Decision};

  const std::pair progress(view.map.layer(Layer::Known).count(), view.kills);
  idle_legs_ = std::exchange(cells_known_and_kills_, progress) == progress ? idle_legs_ + 1 : 0;
  if (idle_legs_ > kMostIdleLegs) return Halt{Reason::Decision};
  return std::nullopt;
}

Advice Roam::start_leg(const Knowledge& known) {
  const View& view = known.view;
  owes_rest_ = false;
  if (!view.monsters.empty() && is_slight(known) &&
      is_fair_game(known, *foes_in_order(known.catalogue, view).front())) {
    leg_ = Errand(goal::Fight{});
    Advice advice = leg_.next(known);
    const auto* command = std::get_if<Command>(&advice);
    if (command && is_routine(known, *command)) return advice;
  }

  goal::Explore walk = explore_;
  const bool is_hurt = 4 * view.hero.hp < 3 * view.hero.max_hp;
  walk.rests_first =
      view.monsters.empty() && (explore_.rests_first || (is_hurt && can_afford_rest(known)));
  owes_rest_ = is_hurt && !view.monsters.empty();
  walk.roams = true;
  walk.is_under_way = has_set_off_ || warned_ != Reason::Threshold;
  leg_ = Errand(walk);
  return leg_.next(known);
}

}  // namespace emberdeep::pilot
