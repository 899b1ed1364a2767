#include "simulate/head_start.hpp"

#include "game/dungeon/stairs.hpp"
#include "game/queries/queries.hpp"
#include "pilot/bot.hpp"

namespace emberdeep::simulation {
namespace {

constexpr int kTries = 6;
constexpr int kMostCommandsOnAFloor = 3000;

// Plays until the hero stands deeper, with every choice made. False if that does not happen.
bool play_floor(World& world, const Catalogue& catalogue) {
  const int depth = world.floor.depth;
  const Queries queries = queries_of(world);
  for (int left = kMostCommandsOnAFloor; left > 0 && world.state == RunState::Playing; --left) {
    if (world.floor.depth > depth && world.choices.empty()) return true;
    if (!step(world, pilot::tactical_move({catalogue, view_of(world), queries}))) return false;
  }
  return false;
}

// Returns the world as the hero arrived on the deepest floor reached. After a death the whole
// descent is tried again with other dice, since retrying only the last floor would keep heroes that
// were bound to die.
World best_descent(const World& start, const Catalogue& catalogue, int depth) {
  World best = start;
  for (int attempt = 0; attempt < kTries && best.floor.depth < depth; ++attempt) {
    World world = start;
    if (attempt > 0) world.rng = Rng(start.seed, "head start", attempt);
    while (world.floor.depth < depth && play_floor(world, catalogue)) {
      if (world.floor.depth > best.floor.depth) best = world;
    }
  }
  return best;
}

// Passes over a floor that the bot cannot get through, which may be the very one that a modder is
// mending.
void skip_floor(World& world) {
  Turn turn(world);
  change_floor(turn, event::Passage::Down);
  while (!world.choices.empty() && step(world, command::Choose{0})) {
  }
  world.state = RunState::Playing;
  world.hero.hp = world.hero.max_hp;
}

}  // namespace

World starting_world(const std::shared_ptr<const Content>& content, const RunSetup& setup) {
  World world = new_world(content, setup);
  if (setup.depth.value_or(1) == 1) return world;
  const Catalogue catalogue = catalogue_of(*content);
  while (world.floor.depth < *setup.depth) {
    world = best_descent(world, catalogue, *setup.depth);
    if (world.floor.depth < *setup.depth) skip_floor(world);
  }
  return new_world_with(world, *setup.depth);
}

}  // namespace emberdeep::simulation
