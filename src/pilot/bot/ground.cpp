// Choosing where to fight, and when not to.

#include "pilot/bot/instincts.hpp"
#include "pilot/conditions.hpp"
#include "pilot/routes.hpp"
#include "spatial/distance_map.hpp"

namespace emberdeep::pilot {
namespace {

int open_sides(const View& view, Point cell) {
  return static_cast<int>(std::ranges::count_if(
      kEightWays, [&](Point way) { return view.map.is(cell + way, Layer::Walkable); }));
}

bool can_manoeuvre(const Situation& now) {
  return !now.hunters.empty() && !now.stalled &&
         !is_kept_from(Activity::Step, now.hero, now.catalogue) &&
         !is_unsteady(now.hero, now.catalogue) && !now.hero.has_ember;
}

BitGrid free_ground(const Situation& now) {
  return (open_ground(now) & now.view.map.layer(Layer::Clear)) - enemy_cells(now.view);
}

// A step towards a nearby cell where few can get at the hero, without brushing past anyone.
Idea back_into_corridor(const Situation& now, int farthest) {
  constexpr int kFewSides = 4;
  const View& view = now.view;
  // Backing away from a foe that is already adjacent only gives it free blows.
  const bool engaged = distance(now.hunters.front()->at, now.hero.at) == 1 || view.quiet_turns < 3;
  if (engaged || open_sides(view, now.hero.at) <= kFewSides) return std::nullopt;
  const BitGrid ground = free_ground(now) - enemy_cells(view).grown();
  BitGrid nooks(view.map.size());
  LocalMask::disc(now.hero.at, farthest).for_each([&](Point cell) {
    if (ground.has(cell) && open_sides(view, cell) <= kFewSides) nooks.add(cell);
  });
  return first_move(view, path_to_nearest(ground, now.hero.at, nooks, farthest));
}

// A step towards wherever the hero can get to well ahead of all that is in view.
Idea run_clear(const Situation& now) {
  constexpr int kLookAhead = 7;
  const auto is_faster = [&](const MonsterView* foe) { return foe->speed > now.hero.speed; };
  if (!can_manoeuvre(now) || std::ranges::any_of(now.hunters, is_faster)) return std::nullopt;
  const View& view = now.view;
  const BitGrid ground = free_ground(now) - enemy_cells(view).grown();
  const Distances theirs = distance_map(view.map.layer(Layer::Walkable), enemy_cells(view).points(),
                                        Ways::Eight, kLookAhead);
  BitGrid havens = flood(ground, now.hero.at, Ways::Eight, kLookAhead);
  for (const Point cell : havens.points()) havens.set(cell, theirs[cell] == kUnreached);
  return first_move(view, path_to_nearest(ground, now.hero.at, havens, kLookAhead));
}

}  // namespace

Idea retreat(const Situation& now) {
  return now.hard_fight && now.health_below(35) ? run_clear(now) : std::nullopt;
}

Idea pick_ground(const Situation& now) {
  const auto brawlers = std::ranges::count_if(now.hunters, [&](const MonsterView* foe) {
    return distance(foe->at, now.hero.at) <= 3 && foe->speed <= now.hero.speed &&
           foe->threat.most > 0;
  });
  if (brawlers == 0) return std::nullopt;
  // A build that pays for narrow places goes farther to find one, and for less.
  const int keenness = std::min(whole_build(now).rewards[Habit::Narrows], 2);
  return can_manoeuvre(now) && brawlers >= 3 - keenness ? back_into_corridor(now, 3 + keenness)
                                                        : std::nullopt;
}

Idea hold_a_corridor(const Situation& now) {
  return can_manoeuvre(now) ? back_into_corridor(now, kMaxRadius) : std::nullopt;
}

Idea circle_while_hurt(const Situation& now) {
  return now.health_below(70) && now.hero.mending ? run_clear(now) : std::nullopt;
}

Idea retreat_upstairs(const Situation& now) {
  constexpr int kFarthestStairs = 15;
  const View& view = now.view;
  if (!can_manoeuvre(now) || !now.health_below(60) || view.depth != view.deepest)
    return std::nullopt;
  const std::optional<Point> stairs = view.map.find(Terrain::StairsUp);
  if (!stairs || view.depth == 1) return std::nullopt;
  if (*stairs == now.hero.at) return command::Ascend{};
  return first_move(view, path_to(free_ground(now), now.hero.at, *stairs, kFarthestStairs));
}

}  // namespace emberdeep::pilot
