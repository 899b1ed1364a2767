// What the bot does with no enemy to fight: it recovers, explores the floor and goes down.

#include "base/algorithms.hpp"
#include "pilot/bot/instincts.hpp"
#include "pilot/conditions.hpp"
#include "pilot/goals.hpp"
#include "pilot/routes.hpp"
#include "spatial/distance_map.hpp"

namespace emberdeep::pilot {
namespace {

constexpr PickupRules kTakesAll{.weighs_gear_itself = true};

constexpr int kTurnsToLookAbout = 200;
constexpr int kFarthestCorner = 10;

Idea head_for_way_on(const Situation& now, Danger tolerated) {
  const View& view = now.view;
  const std::optional<Point> way_on = find_way_on(now, true);
  if (!way_on) return std::nullopt;
  if (*way_on != now.hero.at)
    return first_move(view, path_to(open_ground(now, tolerated), now.hero.at, *way_on));
  if (now.hero.has_ember) return command::Ascend{};
  return view.map[*way_on].terrain == Terrain::StairsDown ? Command(command::Descend{})
                                                          : command::PickUp{};
}

bool is_short_of_oil(const Situation& now) {
  return now.hero.purse == 0 && now.health_below(60);
}

// It heals before a door that it knows to be dangerous, and before the stairs.
Idea rest_up(const Situation& now) {
  const bool is_quiet = now.hunters.empty() && !now.view.map.is_hazardous(now.hero.at);
  return is_quiet && now.hero.mending && now.health_below(90) && !now.overdue
             ? Idea(command::Wait{})
             : std::nullopt;
}

bool has_seen_enough(const Situation& now) {
  const auto has_room = [&](RoomSort sort) {
    return find_by(now.view.rooms, &Room::sort, sort) != nullptr;
  };
  return now.view.turns_on_floor > kTurnsToLookAbout &&
         (has_room(RoomSort::Arena) || (has_room(RoomSort::Vault) && find_way_on(now, true)));
}

// The bot explores in this order: the open floor, then guarded rooms and vaults once it is healthy,
// then the shrine, and the arena last.
Idea finish_floor(const Situation& now) {
  const View& view = now.view;
  // In a stand-off it plans through monsters. Otherwise it would turn away from a rooted one,
  // forget it once out of view, and turn back, for ever.
  const BitGrid ground =
      open_ground(now) | (now.stalled ? enemy_cells(view) : BitGrid(view.map.size()));
  const auto is_unwanted = [&](const Room& room) {
    return room.sort == RoomSort::Vault && now.shuns_places;
  };
  const BitGrid wanted = without_rooms(view, ground, is_unwanted);
  const BitGrid before_boss = without_rooms(
      view, wanted, [](const Room& room) { return room.sort == RoomSort::Arena && !room.entered; });
  const auto is_too_much = [&](const Room& room) { return !room.entered && now.health_below(75); };
  const BitGrid for_now = without_rooms(view, before_boss, is_too_much);
  // Once it has seen most of a floor, a last corner is not worth crossing it for.
  const int farthest = has_seen_enough(now) ? kFarthestCorner : kUnreached - 1;
  if (const Idea move = enter_vault(now, for_now)) return move;
  if (const Idea move = explore_over(now, for_now, kTakesAll, farthest)) return move;
  if (const Idea rest = rest_up(now)) return rest;

  if (const Idea move = enter_vault(now, before_boss)) return move;
  if (const Idea move = explore_over(now, before_boss, kTakesAll, farthest)) return move;
  if (const Idea visit = now.if_allowed(visit_shrine(now))) return visit;
  return explore_over(now, wanted, kTakesAll, find_way_on(now, true) ? farthest : kUnreached - 1);
}

Idea push_through(const Situation& now, Danger tolerated) {
  if (const Idea move = head_for_way_on(now, tolerated)) return move;
  const BitGrid ground = open_ground(now, tolerated);
  return first_move(now.view, path_to_nearest(ground, now.hero.at, frontier(now.view, ground)));
}

}  // namespace

Idea go_and(const Situation& now, Point cell, const Command& command) {
  if (distance(cell, now.hero.at) <= 1) return command;
  return first_move(now.view, path_to(open_ground(now), now.hero.at, cell));
}

Idea take_lantern_back(const Situation& now) {
  return fetch_lantern(now);
}

Idea recover(const Situation& now) {
  const HeroView& hero = now.hero;
  if (is_unsteady(hero, now.catalogue) ||
      now.catalogue.any_of(hero.statuses, &StatusEntry::blinds) ||
      is_kept_from(Activity::Melee, hero, now.catalogue))
    return command::Wait{};
  const bool under_fire =
      now.view.quiet_turns < 2 && !now.catalogue.any_of(hero.statuses, &StatusEntry::damage);
  if (!now.hunters.empty() || hero.has_ember || under_fire || now.view.map.is_hazardous(hero.at))
    return std::nullopt;
  // Lighter wounds heal on the way, which costs no extra oil.
  const bool wounded = now.health_below(60) && hero.mending;
  if (wounded || 2 * hero.fatigue > hero.stamina) return command::Wait{};
  return std::nullopt;
}

Idea linger(const Situation& now) {
  const bool on_stairs = now.view.map[now.hero.at].terrain == Terrain::StairsDown;
  const bool idle =
      now.view.monsters.empty() && on_stairs && now.view.turns_on_floor < 2 * kTurnsForAFloor;
  return idle || (now.view.monsters.empty() && now.hero.mending && now.health_below(100) &&
                  !now.hero.has_ember && now.view.quiet_turns > 1)
             ? Idea(command::Wait{})
             : std::nullopt;
}

Idea dive(const Situation& now) {
  const bool blocked =
      !now.view.monsters.empty() && distance(now.view.monsters.front().at, now.hero.at) == 1;
  const bool on_stairs = now.view.map[now.hero.at].terrain == Terrain::StairsDown;
  if ((blocked && !on_stairs) || now.health_below(60) || is_unsteady(now.hero, now.catalogue))
    return std::nullopt;
  return head_for_way_on(now, Danger::None);
}

Command press_on(const Situation& now) {
  const View& view = now.view;
  const bool hurried =
      now.hero.has_ember || is_short_of_oil(now) || view.turns_on_floor > kTurnsForAFloor;
  if (hurried) {
    if (const Idea move = head_for_way_on(now, Danger::None)) return *move;
  }
  if (const Idea move = now.hero.has_ember ? std::nullopt : finish_floor(now)) return *move;
  if (const Idea move = head_for_way_on(now, Danger::None)) return *move;

  // Fire, gas and marks pass, so they are worth waiting out.
  const bool passing =
      !view.windups.empty() || (LocalMask::cut_from(view.map.layer(Layer::Restless), now.hero.at) &
                                view.visible) != LocalMask{now.hero.at};
  if (passing && view.turn % 16 != 0) return command::Wait{};
  for (const Danger tolerated : {Danger::Nuisance, Danger::Wounds}) {
    if (const Idea move = push_through(now, tolerated)) return *move;
  }
  // With no other way left, it jumps into a chasm, which also leads down.
  const BitGrid& walkable = view.map.layer(Layer::Walkable);
  BitGrid chasms(view.map.size());
  for (const Point cell : walkable.points()) chasms.set(cell, view.map.is(cell, Quality::Pit));
  return first_move(view, path_to_nearest(walkable, now.hero.at, chasms)).value_or(command::Wait{});
}

}  // namespace emberdeep::pilot
