// What `interact` does depends on what is there: a shrine asks a question, a pedestal gives its
// prize, any other fixture is touched, and terrain such as a brazier is put to its use.

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/nouns.hpp"
#include "game/commands/commands.hpp"
#include "game/dungeon/finale.hpp"
#include "game/effects/interpreter.hpp"
#include "game/items/knowledge.hpp"
#include "game/items/pack.hpp"
#include "game/light/oil.hpp"
#include "game/places/shrines.hpp"
#include "game/places/vaults.hpp"
#include "game/terrain/elements.hpp"
#include "game/terrain/fixtures.hpp"

namespace emberdeep {
namespace {

const std::optional<TerrainUse>& use_at(const World& world, Point cell) {
  return world.content->terrains[world.floor.map.terrain(cell)].use;
}

void use_terrain(Turn& turn, Point cell) {
  World& world = turn.world;
  const TerrainUse& use = *use_at(world, cell);
  const std::optional<EndingKind> ending = turn.content.ending_at(world.floor.map.terrain(cell));
  turn.tell(event::TerrainUsed{cell, world.floor.map.terrain(cell), use.oil});
  pay_oil(turn, use.oil);
  if (use.becomes) replace_terrain(turn, cell, *use.becomes);
  apply_effects(turn, source_of(turn.content, world.hero), use.effects, std::span(&cell, 1), cell);
  if (ending && world.state == RunState::Playing) win(turn, ending);
}

Failure check_prize(const World& world, const Fixture& pedestal) {
  if (!state_of(world, pedestal)->gives)
    return coded_error(Refusal::Blocked, "It is sealed until the vault is solved.");
  if (!has_room_for(world, as_seen(world, *pedestal.prize))) return pack_full();
  return std::nullopt;
}

}  // namespace

Failure check(const World& world, const command::Interact& command) {
  const Point cell = command.target;
  if (Failure failure = check_target(world, cell, 1)) return failure;
  if (const Fixture* fixture = fixture_at(world, cell)) {
    if (is_live_shrine(world, *fixture)) return check_lantern_in_hand(world);
    if (fixture->prize) return check_prize(world, *fixture);
    if (responds_to_touch(world, cell)) return std::nullopt;
  }
  if (const std::optional<TerrainUse>& use = use_at(world, cell)) {
    if (world.content->ending_at(world.floor.map.terrain(cell)) && !world.inventory.holds_ember())
      return coded_error(Refusal::NeedsEmber,
                         "It wants nothing but the Ember, from your own hand.");
    return check_purse(world, use->oil);
  }

  const TerrainDef& terrain = world.content->terrains[world.floor.map.terrain(cell)];
  return coded_error(Refusal::NothingHere,
                     fmt::format("There is nothing to be done with {}.", definite(terrain)));
}

Cost act(Turn& turn, const command::Interact& command) {
  World& world = turn.world;
  const Point cell = command.target;
  const Fixture* fixture = fixture_at(world, cell);
  if (fixture && is_live_shrine(world, *fixture)) {
    world.choices.push_back({.question = Question::Shrine, .shrine = cell});
    return Cost::Free;
  }

  if (fixture && fixture->prize) {
    take_prize(turn, cell);
  } else if (responds_to_touch(world, cell)) {
    touch_fixture(turn, world.hero, cell);
  } else {
    use_terrain(turn, cell);
  }
  return Cost::Action;
}

}  // namespace emberdeep
