// Playing to a build, and the bosses that give its keystones.

#include <algorithm>

#include "base/algorithms.hpp"
#include "pilot/bot/instincts.hpp"
#include "pilot/conditions.hpp"
#include "pilot/goals.hpp"
#include "pilot/routes.hpp"
#include "spatial/distance_map.hpp"

namespace emberdeep::pilot {
namespace {

const MonsterView* boss_in_view(const Situation& now) {
  return find_by(
      now.view.monsters,
      [&](const MonsterView& monster) { return now.catalogue.monsters[monster.kind].boss; }, true);
}

// A step that ends beside as many enemies as any does, and at least one.
Idea dance(const Situation& now) {
  const View& view = now.view;
  const BitGrid ground = (open_ground(now) & view.map.layer(Layer::Clear)) - view.bodies();
  Idea best;
  std::ptrdiff_t most = 0;
  for (const Direction way : kAll<Direction>) {
    const Point cell = now.hero.at + offset(way);
    const auto beside = std::ranges::count_if(
        view.monsters, [&](const MonsterView& foe) { return distance(foe.at, cell) == 1; });
    if (!ground.has(cell) || beside <= most) continue;
    best = command::Move{way};
    most = beside;
  }
  return best;
}

}  // namespace

Idea play_to_build(const Situation& now, const MonsterView& foe) {
  const HeroView& hero = now.hero;
  if (now.stalled || hero.has_ember || is_unsteady(hero, now.catalogue) ||
      foe.mind != Mind::Hunting)
    return std::nullopt;

  const int steps = distance(foe.at, hero.at);
  if (steps > std::max(2, foe.reach)) return std::nullopt;
  const Build build = whole_build(now);
  if (steps <= 2 && build.pays_for(Habit::Dancing) &&
      !is_kept_from(Activity::Step, hero, now.catalogue)) {
    if (const Idea step = dance(now)) return step;
  }
  // A guard is worth a turn only against a blow that can be dodged, and that is sure to come.
  const bool is_pressed = steps <= foe.reach && now.view.quiet_turns <= 1 && foe.threat.most > 0 &&
                          foe.exhaustion() == 0 && foe.stances.empty() && !foe.winding_up &&
                          !is_kept_from(Activity::Act, foe, now.catalogue);
  if (is_pressed && build.rewards[Habit::Guarding] >= 2 && hero.last_deed != Deed::Guard &&
      foe.hp > foe.odds.most)
    return now.if_allowed(command::Guard{});
  return std::nullopt;
}

Idea meet_foe(const Situation& now, const MonsterView& foe) {
  const Build build = whole_build(now);
  const bool is_at_hand = distance(foe.at, now.hero.at) == now.hero.reach + 1;
  if (is_at_hand &&
      build.rewards[Habit::Stepping] >
          build.rewards[Habit::Waiting] + build.rewards[Habit::Guarding] &&
      2 * now.hero.fatigue < now.hero.stamina)
    return std::nullopt;
  const bool guards = is_at_hand &&
                      build.rewards[Habit::Guarding] > build.rewards[Habit::Waiting] &&
                      now.hero.fatigue <= 2;
  return guards && now.allows(command::Guard{}) ? Command(command::Guard{}) : command::Wait{};
}

Idea rest_before_boss(const Situation& now) {
  const MonsterView* boss = boss_in_view(now);
  const bool can_wait = boss && now.hunters.empty() && !now.overdue && !now.hero.has_ember &&
                        boss->hp == boss->max_hp && !now.view.map.is_hazardous(now.hero.at);
  return can_wait && now.hero.mending && now.health_below(75) ? Idea(command::Wait{})
                                                              : std::nullopt;
}

Idea seek_boss(const Situation& now) {
  const View& view = now.view;
  const Room* arena = find_by(view.rooms, &Room::sort, RoomSort::Arena);
  if (now.skips_bosses || !view.keystones_await || !arena || !arena->entered ||
      !now.hunters.empty() || view.turns_on_floor > kTurnsForAFloor || now.hero.purse == 0)
    return std::nullopt;
  const std::optional<Point> stairs = find_way_on(now, true);
  if (!stairs) return std::nullopt;
  // A boss goes back to its post, which is by the stairs.
  if (distance(*stairs, now.hero.at) <= 1) return command::Wait{};
  for (const Danger tolerated : {Danger::None, Danger::Nuisance}) {
    if (const Idea move =
            first_move(view, path_to(open_ground(now, tolerated), now.hero.at, *stairs)))
      return move;
  }
  return std::nullopt;
}

Idea slip_past_boss(const Situation& now) {
  const View& view = now.view;
  const Room* arena = find_by(view.rooms, &Room::sort, RoomSort::Arena);
  const bool is_there = boss_in_view(now) || (arena && arena->area.contains(now.hero.at));
  if (!is_there || view.depth == now.catalogue.last_depth || now.overdue ||
      is_unsteady(now.hero, now.catalogue))
    return std::nullopt;
  if (view.map[now.hero.at].terrain == Terrain::StairsDown) return command::Descend{};
  if (is_harmful(now, now.hero.at)) return std::nullopt;
  if (now.hero.flame > Flame::Low) return command::SetFlame{Flame::Low};

  const BitGrid ground = open_ground(now) - enemy_cells(view);
  if (const std::optional<Point> stairs = find_way_on(now, true))
    return first_move(view, path_to(ground, now.hero.at, *stairs));
  BitGrid unseen = frontier(view, ground);
  for (const Point cell : unseen.points()) unseen.set(cell, arena && arena->area.contains(cell));
  return first_move(view, path_to_nearest(ground, now.hero.at, unseen));
}

}  // namespace emberdeep::pilot
