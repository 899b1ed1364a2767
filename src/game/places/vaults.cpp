#include "game/places/vaults.hpp"

#include "base/algorithms.hpp"
#include "game/effects/conditions.hpp"
#include "game/effects/interpreter.hpp"
#include "game/items/floor_items.hpp"
#include "game/items/knowledge.hpp"
#include "game/items/pack.hpp"
#include "game/light/light.hpp"
#include "game/light/sight.hpp"
#include "game/terrain/fixtures.hpp"

namespace emberdeep {
namespace {

std::vector<Point> cells_of(const Vault& vault, const VaultStep& step) {
  std::vector<Point> cells;
  for (const VaultMark& mark : vault.marks) {
    if (mark.mark == step.at) cells.push_back(mark.at);
  }
  return cells;
}

bool is_as_needed(const World& world, const Vault& vault, const VaultStep& step, Point cell) {
  const Floor& floor = world.floor;
  switch (step.needs) {
    case Need::Hero:
    case Need::Monster: {
      const Creature* creature = creature_at(world, cell);
      return creature && creature->is_hero() == (step.needs == Need::Hero) &&
             all_are_true(world, step.only_if, creature, cell);
    }
    case Need::Lantern:
      return world.inventory.lantern_at == cell && all_are_true(world, step.only_if, nullptr, cell);
    case Need::Item:
      return holds_anything(world, cell);
    case Need::Ground:
      return floor.map[cell].terrain == step.terrain;
    case Need::Fire:
      return floor.map[cell].fire > 0;
    case Need::Light:
    case Need::Dark:
      return (light_at(world, cell) == Light::Dark) == (step.needs == Need::Dark);
    case Need::Clear:
      break;
  }
  return std::ranges::none_of(floor.monsters, [&](const Creature& monster) {
    return monster.alive() && !monster.is_ally() && vault.area.contains(monster.at);
  });
}

std::vector<Point> cells_wanting(const World& world, const Vault& vault, const VaultStep& step) {
  std::vector<Point> cells = cells_of(vault, step);
  std::erase_if(cells, [&](Point cell) { return is_as_needed(world, vault, step, cell); });
  return cells;
}

bool is_met(const World& world, const Vault& vault, const VaultStep& step) {
  const int cells = count_of(cells_of(vault, step));
  return cells - count_of(cells_wanting(world, vault, step)) >= step.cells_wanted(cells);
}

std::optional<int> turns_left(const World& world, const Solution& solution,
                              const Attempt& attempt) {
  if (solution.within == 0 || attempt.step == 0) return std::nullopt;
  return attempt.began + solution.within - world.turn;
}

bool still_stands(const World& world, const Vault& vault, const Solution& solution,
                  const Attempt& attempt) {
  const auto is_kept = [&](const VaultStep& step) {
    return !step.keep || is_met(world, vault, step);
  };
  return all_are_true(world, solution.meanwhile, &world.hero, world.hero.at) &&
         turns_left(world, solution, attempt).value_or(0) >= 0 &&
         std::ranges::all_of(std::span(solution.steps).first(attempt.step), is_kept);
}

// True once the last step is met.
bool advance(Turn& turn, Vault& vault, int index) {
  World& world = turn.world;
  const VaultDef& def = turn.content.vaults[vault.kind];
  const Solution& solution = def.solutions[index];
  Attempt& attempt = vault.attempts[index];
  const auto tell = [&](event::VaultNews what) {
    turn.tell(event::VaultChanged{vault.kind, what, index, attempt.step});
  };
  // A mod may have shortened it since the run was saved.
  if (attempt.step >= count_of(solution.steps)) return true;

  if (!still_stands(world, vault, solution, attempt)) {
    attempt.held = 0;
    if (std::exchange(attempt.step, 0) > 0) tell(event::VaultNews::Undone);
    return false;
  }

  const VaultStep& step = solution.steps[attempt.step];
  attempt.held = is_met(world, vault, step) ? attempt.held + 1 : 0;
  if (attempt.held < std::max(1, step.turns)) return false;

  attempt.held = 0;
  if (attempt.step++ == 0) attempt.began = world.turn;
  if (attempt.step < count_of(solution.steps)) tell(event::VaultNews::Advanced);
  if (attempt.step > attempt.furthest) {
    attempt.furthest = attempt.step;
    const std::vector<Point> cells = cells_of(vault, step);
    const Point centre = vault.area.centre();
    const Source source{.origin = centre, .cause = {def.id, "the " + def.name}};
    apply_effects(turn, source, step.effects, cells, centre);
  }
  return attempt.step == count_of(solution.steps);
}

void open_vault(Turn& turn, Vault& vault) {
  const std::string open(VaultDef::kOpenState);
  vault.state = VaultState::Open;
  vault.attempts.clear();
  turn.tell(event::VaultChanged{vault.kind, event::VaultNews::Opened});
  for (Fixture& fixture : turn.world.floor.fixtures) {
    if (vault.area.contains(fixture.at) && turn.content.fixtures[fixture.kind].state(open))
      change_fixture(turn.world, fixture, open);
  }
  remember_area(turn.world, vault.area);
}

}  // namespace

void enter_rooms(Turn& turn) {
  World& world = turn.world;
  for (Room& room : world.floor.rooms) room.entered |= room.inside().contains(world.hero.at);
  for (Vault& vault : world.floor.vaults) {
    if (vault.was_entered() || !vault.area.grown(-1).contains(world.hero.at)) continue;
    vault.turns_inside = 1;
    remember_area(world, vault.area);
    turn.tell(event::VaultChanged{vault.kind, event::VaultNews::Entered});
  }
}

void tick_vaults(Turn& turn) {
  World& world = turn.world;
  for (Vault& vault : world.floor.vaults) {
    // It answers only to a hero who is there to see it.
    if (!vault.was_entered() || !vault.area.grown(1).contains(world.hero.at)) continue;
    vault.turns_inside = storable(vault.turns_inside + 1);
    if (vault.state != VaultState::Sealed) continue;

    vault.attempts.resize(turn.content.vaults[vault.kind].solutions.size());
    for (int index = 0; index < count_of(vault.attempts); ++index) {
      if (advance(turn, vault, index)) open_vault(turn, vault);
    }
  }
}

void take_prize(Turn& turn, Point cell) {
  World& world = turn.world;
  Fixture& pedestal = *find_by(world.floor.fixtures, &Fixture::at, cell);
  const Item prize = *pedestal.prize;
  identify(turn, prize.kind);
  receive(turn, prize);
  spend_fixture(world, pedestal);

  for (Vault& vault : world.floor.vaults) {
    if (!vault.area.contains(cell)) continue;
    vault.state = VaultState::Spent;
    turn.tell(event::VaultChanged{vault.kind, event::VaultNews::Spent});
    for (Fixture& other : world.floor.fixtures) {
      if (other.prize && vault.area.contains(other.at)) spend_fixture(world, other);
    }
  }
}

VaultView view_of(const World& world, const Vault& vault) {
  VaultView seen{vault.kind, vault.area, vault.state, vault.turns_inside};
  if (vault.state != VaultState::Sealed) return seen;

  const std::vector<Solution>& solutions = world.content->vaults[vault.kind].solutions;
  const bool is_near = vault.area.grown(1).contains(world.hero.at);
  for (int index = 0; index < count_of(solutions); ++index) {
    const Solution& solution = solutions[index];
    const Attempt attempt = index < count_of(vault.attempts) ? vault.attempts[index] : Attempt{};
    const int wanted = std::min(attempt.step, count_of(solution.steps) - 1);
    const VaultStep& step = solution.steps[wanted];
    seen.tasks.push_back(
        {wanted, is_near ? cells_wanting(world, vault, step) : cells_of(vault, step),
         std::max(0, step.turns - attempt.held), turns_left(world, solution, attempt)});
  }
  return seen;
}

}  // namespace emberdeep
