#include "pilot/goals.hpp"

#include "base/algorithms.hpp"
#include "pilot/conditions.hpp"
#include "pilot/loot.hpp"
#include "pilot/routes.hpp"
#include "spatial/distance_map.hpp"

namespace emberdeep::pilot {
namespace {

bool is_plain(const View& view, Point cell) {
  return view.map.is(cell, Quality::Bare) && !find_by(view.items, &ItemView::at, cell);
}

// Which of the cells to the left and right of a way can be walked on.
std::pair<bool, bool> flanks(const View& view, Point cell, Point way) {
  const Point left{way.y, -way.x};
  return {view.map.is(cell + left, Layer::Walkable), view.map.is(cell - left, Layer::Walkable)};
}

}  // namespace

std::optional<Command> enter_vault(const Knowledge& known, const BitGrid& ground) {
  const auto is_wanted = [](const Room& room) {
    return !room.entered && room.sort == RoomSort::Vault;
  };
  if (std::ranges::none_of(known.view.rooms, is_wanted)) return std::nullopt;
  BitGrid inside(ground.size());
  for (const Room& room : known.view.rooms) {
    if (is_wanted(room)) inside |= BitGrid(ground.size(), room.inside());
  }
  return first_move(known.view, path_to_nearest(ground, known.view.hero.at, inside & ground));
}

std::optional<Command> explore_over(const Knowledge& known, const BitGrid& ground,
                                    const PickupRules& rules, int farthest_unseen) {
  const View& view = known.view;
  const Point here = view.hero.at;
  const BitGrid items = loot(known, ground, rules);
  if (items.has(here)) return command::PickUp{};

  std::vector<Point> path;
  if (!items.empty()) path = path_to_nearest(ground, here, items);
  if (path.empty()) path = path_to_nearest(ground, here, frontier(view, ground), farthest_unseen);
  return first_move(view, path);
}

std::optional<Command> fetch_lantern(const Knowledge& known) {
  const HeroView& hero = known.view.hero;
  if (!hero.lantern_at) return std::nullopt;
  if (hero.lantern_at == hero.at) return command::PickUp{};
  return first_move(known.view, safe_route(known, *hero.lantern_at));
}

Advice pursue(const goal::Explore& goal, const Knowledge& known) {
  const View& view = known.view;
  const Point here = view.hero.at;
  if (const std::optional<Command> move = fetch_lantern(known)) return *move;

  const BitGrid ground = open_ground(known);
  const BitGrid unguarded =
      without_rooms(view, ground, [](const Room& room) { return !room.entered; });
  for (const BitGrid* part : {&unguarded, &ground}) {
    if (const std::optional<Command> move = explore_over(known, *part, goal.pickup)) return *move;
  }
  if (const std::optional<Command> move = enter_vault(known, ground)) return *move;

  const BitGrid& risky = view.map.layer(Layer::Walkable);
  // Cells that can be seen only from a hazard, such as the middle of a lake, are reported only
  // while the way on has not been found.
  const BitGrid unseen = frontier(view, find_way_on(known, true) ? ground : risky);
  const std::vector<Point> path =
      path_to_nearest(risky, here, unseen | loot(known, risky, goal.pickup));
  return path.empty() ? Halt{Reason::Explored} : Halt{Reason::HazardsInTheWay, path.back()};
}

Advice pursue(const goal::Travel& goal, const Knowledge& known) {
  const View& view = known.view;
  const Point here = view.hero.at;
  if (here == goal.to) return Halt{Reason::Arrived};
  if (!view.map.is(goal.to, Layer::Walkable)) return Halt{Reason::NoWay};
  const BitGrid ground = open_ground(known);
  if (ground.has(goal.to)) {
    if (const std::optional<Command> move = first_move(view, path_to(ground, here, goal.to)))
      return *move;
  }
  const bool reachable = !path_to(view.map.layer(Layer::Walkable), here, goal.to).empty();
  return reachable ? Halt{Reason::HazardsInTheWay, goal.to} : Halt{Reason::NoWay};
}

Advice pursue(const goal::Journey& goal, const Knowledge& known) {
  const View& view = known.view;
  const Point here = view.hero.at;
  if (goal.depth != view.depth) {
    if (const std::optional<Command> move = fetch_lantern(known)) return *move;
    const bool down = goal.depth > view.depth;
    const std::optional<Point> stairs =
        view.map.find(down ? Terrain::StairsDown : Terrain::StairsUp);
    if (!stairs) return Halt{Reason::NoStairs};
    // Which way down to take is the player's decision, and cannot be undone.
    if (down && view.ways.size() > 1) return Halt{Reason::Decision, stairs};
    if (*stairs != here) return pursue(goal::Travel{*stairs}, known);
    return down ? Command(command::Descend{}) : Command(command::Ascend{});
  }
  // Nothing can be done at an ending's site without the Ember.
  if (view.hero.has_ember && known.catalogue.terrains[view.map.terrain(goal.to)].ending) {
    if (const std::optional<Command> move = fetch_lantern(known)) return *move;
  }
  const BitGrid ground = open_ground(known);
  if (!ground.has(goal.to) && view.map.is(goal.to, Layer::Known)) {
    if (distance(here, goal.to) <= 1) return Halt{Reason::Arrived};
    BitGrid target(view.map.size());
    target.add(goal.to);
    const std::vector<Point> path = path_to_nearest(ground, here, target.grown() & ground);
    if (const std::optional<Command> move = first_move(view, path)) return *move;
  }
  return pursue(goal::Travel{goal.to}, known);
}

Advice pursue(const goal::Stairs& goal, const Knowledge& known) {
  const std::optional<Point> cell = goal.way ? goal.way : find_way_on(known, goal.down);
  if (!cell) return Halt{Reason::NoStairs};
  if (const std::optional<Command> fetch = fetch_lantern(known)) return *fetch;
  if (goal.takes_them && cell == known.view.hero.at) return command::Descend{};
  return pursue(goal::Travel{*cell}, known);
}

Advice pursue(const goal::Rest& /*goal*/, const Knowledge& known) {
  const HeroView& hero = known.view.hero;
  const bool wounded = hero.hp < hero.max_hp;
  const bool ailing = is_impaired(hero, known.catalogue);
  if (hero.fatigue > 0 || ailing || (wounded && hero.mending)) return command::Wait{};
  return Halt{wounded ? Reason::CannotMend : Reason::Rested};
}

Advice run_on(const goal::Run& goal, const Knowledge& known, std::optional<Point> came_from) {
  const View& view = known.view;
  const Point here = view.hero.at;
  Point way = offset(goal.direction);
  if (came_from) {
    if (*came_from == here || !is_plain(view, here)) return Halt{Reason::Arrived};
    way = here - *came_from;
    std::vector<Point> exits;
    for (const Point side : kFourWays) {
      if (here + side != *came_from && view.map.is(here + side, Layer::Walkable))
        exits.push_back(side);
    }
    const bool in_corridor = exits.size() == 1 && flanks(view, here + exits.front(),
                                                         exits.front()) != std::pair(true, true);
    if (in_corridor && flanks(view, *came_from, way) == std::pair(false, false)) {
      way = exits.front();
    } else {
      const auto [left, right] = flanks(view, here, way);
      const auto [was_left, was_right] = flanks(view, *came_from, way);
      if ((left && !was_left) || (right && !was_right)) return Halt{Reason::Arrived};
    }
  }
  const Point next = here + way;
  if (known.queries.passable(Danger::None, known.protection).has(next))
    return command::Move{direction_to(here, next)};
  if (view.map.is(next, Layer::Walkable)) return Halt{Reason::HazardsInTheWay, next};
  return Halt{came_from ? Reason::Arrived : Reason::NoWay};
}

std::optional<Point> find_way_on(const Knowledge& known, bool down) {
  const View& view = known.view;
  if (view.hero.has_ember) return view.map.find(Terrain::Exit);
  if (!down) return view.map.find(Terrain::StairsUp);
  for (const ItemView& lying : view.items) {
    if (is_ember(lying.item, known.catalogue)) return lying.at;
  }
  if (view.map[view.hero.at].terrain == Terrain::StairsDown) return view.hero.at;
  return view.ways.empty() ? view.map.find(Terrain::StairsDown) : view.ways.front().at;
}

}  // namespace emberdeep::pilot
