// Levitation makes lava safe for one more step, and one more, until it is too late to turn back:
//
//   3 turns left    . . @ = = = = = .        a step east leaves time for a step back
//   2 turns left    . . . @ = = = = .        another does not, and the far side is too far
//
// A forecast looks one action ahead, so it would warn only when the hero was already lost. This
// looks on: it plays the command, and then walks the hero to the nearest safe ground.
#include <algorithm>

#include "game/commands/commands.hpp"
#include "game/game.hpp"
#include "game/queries/answers.hpp"
#include "game/queries/rehearsal.hpp"
#include "game/turn/clock.hpp"
#include "spatial/distance_map.hpp"

namespace emberdeep {
namespace {

// Any trap counts, since it may open a pit or throw the hero back.
bool is_bad_landing(const Hazard& hazard) {
  return hazard.is_grave() || hazard.source == HazardSource::Trap;
}

// What would harm the hero here, but for a status.
std::optional<Hazard> hazard_below(const World& world) {
  const std::vector<Hazard> hazards = hazards_at(world, world.hero.at, Protection::Lasting);
  const auto found = std::ranges::find_if(hazards, is_bad_landing);
  return found == hazards.end() ? std::nullopt : std::optional(*found);
}

// False if the ground harms the hero.
bool play_safely(World& world, const Command& command) {
  Turn turn(world);
  if (act(turn, command) == Cost::Action && !turn.left_floor) pass_time(turn);
  return !turn.left_floor && std::ranges::none_of(turn.mishaps.hazards, is_bad_landing);
}

bool can_get_off(World world) {
  const Floor& floor = world.floor;
  BitGrid shore = passable_cells(world, Danger::Nuisance, Protection::Lasting) - floor.occupied;
  for (const Point cell : (shore - floor.memory.layer(Layer::Safe)).points()) {
    if (std::ranges::any_of(hazards_at(world, cell, Protection::Lasting), is_bad_landing))
      shore.remove(cell);
  }
  const std::vector<Point> path =
      path_to_nearest(floor.memory.layer(Layer::Walkable) - floor.occupied, world.hero.at, shore);
  return !path.empty() && std::ranges::all_of(path, [&](Point cell) {
    if (!hazard_below(world)) return true;
    const Command move = command::Move{direction_to(world.hero.at, cell)};
    return distance(world.hero.at, cell) == 1 && !check(world, move) && play_safely(world, move);
  });
}

}  // namespace

std::optional<Hazard> stranding_of(const World& known, const Command& command) {
  Rehearsal no_surprises(Focus{.subject = CreatureId{-1}, .others_get_most = false});
  World world = known;
  world.rehearsal = &no_surprises;
  // A hero who is stranded already has been warned once, and is not warned at every step.
  if (hazard_below(world) && !can_get_off(world)) return std::nullopt;
  if (!play_safely(world, command)) return std::nullopt;
  const std::optional<Hazard> below = hazard_below(world);
  return below && !can_get_off(world) ? below : std::nullopt;
}

}  // namespace emberdeep
