#include "game/dungeon/stairs.hpp"

#include "game/commands/commands.hpp"
#include "game/dungeon/finale.hpp"
#include "game/queries/answers.hpp"
#include "spatial/distance_map.hpp"

namespace emberdeep {
namespace {

// The hero acts first on a new floor. Any other trip gives the monsters their turn, or stepping up
// and down would wait out a cooldown in safety.
Cost take_stairs(Turn& turn, event::Passage passage) {
  World& world = turn.world;

  const int deepest = world.tally.deepest;
  change_floor(turn, passage);
  if (world.tally.deepest == deepest) return Cost::Action;
  ++world.turn;
  ++world.actions;
  return Cost::Free;
}

// The hero must fetch a lantern that was set down before leaving. If no safe way leads to it, it
// follows by itself, so that the hero is never trapped on the floor.
Failure check_lantern_comes(const World& world) {
  const std::optional<Point> lantern = world.inventory.lantern_at;
  if (!lantern) return std::nullopt;
  const BitGrid ground = passable_cells(world, Danger::None, Protection::Lasting);
  const bool can_be_fetched =
      *lantern == world.hero.at ||
      (ground.has(*lantern) && !path_to(ground, world.hero.at, *lantern).empty());
  return can_be_fetched ? check_lantern_in_hand(world) : std::nullopt;
}

Failure check_leaving(const World& world) {
  if (Failure failure = check_lantern_comes(world)) return failure;
  return check_able(world, Activity::Step);
}

}  // namespace

Failure check(const World& world, const command::Descend& /*command*/) {
  if (world.floor.map[world.hero.at].terrain != Terrain::StairsDown ||
      world.floor.depth == world.content->last_depth()) {
    return coded_error(Refusal::NoStairs, "There are no stairs down here.");
  }
  return check_leaving(world);
}

Cost act(Turn& turn, const command::Descend& /*command*/) {
  return take_stairs(turn, event::Passage::Down);
}

Failure check(const World& world, const command::Ascend& /*command*/) {
  const Terrain terrain = world.floor.map[world.hero.at].terrain;
  if (terrain == Terrain::Exit) {
    if (world.inventory.has_ember) return check_lantern_comes(world);
    return coded_error(Refusal::NeedsEmber, "The way out opens only for the Ember.");
  }
  if (terrain != Terrain::StairsUp || world.floor.depth == 1)
    return coded_error(Refusal::NoStairs, "There are no stairs up here.");
  if (world.inventory.has_ember)
    return coded_error(Refusal::Blocked, "The stairs have fallen in. Make for the way out.");
  return check_leaving(world);
}

Cost act(Turn& turn, const command::Ascend& /*command*/) {
  const World& world = turn.world;
  if (world.floor.map[world.hero.at].terrain != Terrain::Exit)
    return take_stairs(turn, event::Passage::Up);
  escape(turn);
  return Cost::Free;
}

}  // namespace emberdeep
