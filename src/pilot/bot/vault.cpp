// The bot knows no vault by name. It reads the step that a solution is waiting for, as a player
// would, and has one way of meeting each need.

#include "base/algorithms.hpp"
#include "pilot/bot/instincts.hpp"
#include "pilot/bot/worth.hpp"
#include "pilot/goals.hpp"
#include "pilot/routes.hpp"
#include "spatial/distance_map.hpp"

namespace emberdeep::pilot {
namespace {

// Each attempt at a vault tries one solution, for this many turns inside it.
constexpr int kTurnsForAnAttempt = 70;
constexpr int kMostAttempts = 3;

bool can_meet(const Situation& now, const StepEntry& step) {
  const bool needs_other_flame = step.lit == false || step.flame == Flame::High;
  switch (step.needs) {
    case Need::Monster:
    case Need::Fire:
      return false;
    case Need::Item:  // It uses the lantern as the item.
      return step.keep && !now.keeps_flame_open;
    case Need::Lantern:
    case Need::Dark:
      return !now.keeps_flame_open;
    default:
      return !(needs_other_flame && now.keeps_flame_open);
  }
}

Idea walk_to(const Situation& now, const std::vector<Point>& cells) {
  BitGrid goals(now.view.map.size());
  for (const Point cell : cells) goals.add(cell);
  for (const Danger tolerated : {Danger::None, Danger::Nuisance}) {
    const BitGrid ground = open_ground(now, tolerated);
    if (const Idea move =
            first_move(now.view, path_to_nearest(ground, now.hero.at, goals & ground)))
      return move;
  }
  return std::nullopt;
}

// A step towards the cells, or `there` once the hero is on one.
Idea at_cells(const Situation& now, const std::vector<Point>& cells, const Command& there) {
  return cells.empty() || contains(cells, now.hero.at) ? there : walk_to(now, cells);
}

// Lights every brazier of the vault, or douses every one.
Idea tend_braziers(const Situation& now, Rect area, bool light) {
  std::optional<Point> nearest;
  area.for_each([&](Point cell) {
    const TerrainEntry& terrain = now.catalogue.terrains[now.view.map[cell].terrain];
    const bool wants_it = !terrain.use.empty() && (terrain.facts.light == 0) == light &&
                          terrain.use_oil <= now.hero.purse;
    if (wants_it && (!nearest || distance(cell, now.hero.at) < distance(*nearest, now.hero.at)))
      nearest = cell;
  });
  return nearest ? go_and(now, *nearest, command::Interact{*nearest}) : std::nullopt;
}

Idea set_flame_for(const Situation& now, const StepEntry& step, bool is_there) {
  const Flame flame = now.hero.flame;
  if (step.lit == false || step.needs == Need::Dark)
    return flame == Flame::Shuttered ? std::nullopt : Idea(command::SetFlame{Flame::Shuttered});
  // A high flame is too dear to walk by.
  const Flame asked = step.flame.value_or(step.needs == Need::Clear ? Flame::Open : Flame::Low);
  const Flame wanted = is_there ? asked : std::min(asked, Flame::Open);
  return flame < wanted ? now.if_allowed(command::SetFlame{wanted}) : std::nullopt;
}

// Goes round the corners in turn, so that whatever is left comes into view.
Idea search(const Situation& now, const VaultView& vault) {
  constexpr int kTurnsForACorner = 14;
  const Rect inside = vault.area.grown(-1);
  const int corner = vault.turns_inside / kTurnsForACorner;
  const Point towards{corner % 2 == 0 ? inside.x : inside.right() - 1,
                      corner / 2 % 2 == 0 ? inside.y : inside.bottom() - 1};
  const BitGrid reached = flood(open_ground(now), now.hero.at, Ways::Eight);
  std::vector<Point> cells{now.hero.at};
  inside.for_each([&](Point cell) {
    if (reached.has(cell)) cells.push_back(cell);
  });
  const Point nearest =
      std::ranges::min(cells, {}, [&](Point cell) { return distance_squared(cell, towards); });
  return at_cells(now, {nearest}, command::Wait{});
}

Idea meet(const Situation& now, const VaultView& vault, const VaultTask& task,
          const StepEntry& step) {
  const HeroView& hero = now.hero;
  if (!vault.area.contains(hero.at) && !hero.lantern_at && task.step == 0)
    return walk_to(now, LocalMask::cut_from(vault.area.grown(-1), vault.area.centre()).points());

  const bool wants_dark = step.lit == false || step.needs == Need::Dark;
  if (const Idea douse = wants_dark ? tend_braziers(now, vault.area, false) : std::nullopt)
    return douse;
  const bool is_there = task.cells.empty() || contains(task.cells, hero.at);
  if (const Idea flame = hero.lantern_at ? std::nullopt : set_flame_for(now, step, is_there))
    return flame;

  switch (step.needs) {
    case Need::Lantern:
    case Need::Item:
      if (task.cells.empty()) return command::Wait{};
      return hero.lantern_at ? fetch_lantern(now) : at_cells(now, task.cells, command::SetDown{});
    case Need::Ground:
      return tend_braziers(now, vault.area, true);
    case Need::Light: {
      const Idea light = tend_braziers(now, vault.area, true);
      return light ? light : at_cells(now, task.cells, command::Wait{});
    }
    case Need::Clear:
      return search(now, vault);
    case Need::Dark:
      return command::Wait{};
    default:
      return at_cells(now, task.cells, command::Wait{});
  }
}

Idea solve(const Situation& now, const VaultView& vault) {
  const VaultEntry& entry = now.catalogue.vaults[vault.kind];
  std::vector<int> within_its_means;
  for (int index = 0; index < count_of(vault.tasks); ++index) {
    if (std::ranges::all_of(entry.solutions[index],
                            [&](const StepEntry& step) { return can_meet(now, step); }))
      within_its_means.push_back(index);
  }

  const int attempts = vault.turns_inside / kTurnsForAnAttempt;
  for (int tried = 0; attempts < kMostAttempts && tried < count_of(within_its_means); ++tried) {
    const int index = within_its_means[(attempts + tried) % count_of(within_its_means)];
    const VaultTask& task = vault.tasks[index];
    if (const Idea idea = now.if_allowed(meet(now, vault, task, *entry.step(index, task.step))))
      return idea;
  }
  return std::nullopt;
}

bool has_time_for_vaults(const Situation& now) {
  return !now.shuns_places && !now.hero.has_ember && !now.overdue &&
         (now.hunters.empty() || now.stalled);
}

}  // namespace

Idea work_at_vault(const Situation& now) {
  if (!has_time_for_vaults(now)) return std::nullopt;
  for (const VaultView& vault : now.view.vaults) {
    // When hurt, it finishes a solution that it has begun, but begins no new one.
    const bool has_begun = std::ranges::any_of(vault.tasks, &VaultTask::step);
    const bool is_fit = !now.health_below(has_begun ? 35 : 60) || now.hero.purse == 0;
    if (const Idea idea = is_fit ? solve(now, vault) : std::nullopt) return idea;
  }
  return std::nullopt;
}

Idea claim_prize(const Situation& now) {
  if (!has_time_for_vaults(now)) return std::nullopt;
  const FixtureView* best = nullptr;
  for (const FixtureView& pedestal : now.view.fixtures) {
    if (!pedestal.gives || count_of(now.view.pack) == kPackSlots) continue;
    if (!best || prize_worth(now, *pedestal.prize) > prize_worth(now, *best->prize))
      best = &pedestal;
  }
  return best ? go_and(now, best->at, command::Interact{best->at}) : std::nullopt;
}

}  // namespace emberdeep::pilot
