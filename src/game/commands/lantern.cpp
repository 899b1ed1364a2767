#include "game/light/lantern.hpp"

#include <fmt/format.h>

#include "game/commands/commands.hpp"
#include "game/dungeon/finale.hpp"
#include "game/effects/reactions.hpp"
#include "game/terrain/ground.hpp"

namespace emberdeep {
namespace {

command::SetFlame as_flame(const World& world, const command::TendLantern& /*command*/) {
  return {world.inventory.lantern == Lantern::Open ? Flame::Shuttered : Flame::Open};
}

}  // namespace

Failure check(const World& world, const command::TendLantern& command) {
  return check(world, as_flame(world, command));
}

Cost act(Turn& turn, const command::TendLantern& command) {
  return act(turn, as_flame(turn.world, command));
}

Failure check(const World& world, const command::SetFlame& command) {
  if (Failure failure = check_lantern_in_hand(world)) return failure;
  const Inventory& held = world.inventory;
  if (held.has_ember)
    return coded_error(Refusal::NoChange, "The Ember cannot be turned up or down.");
  // A lantern that is out may still be shuttered, which keeps an errand from lighting it again.
  if (command.to == held.flame() && held.lantern != Lantern::Out)
    return coded_error(Refusal::NoChange,
                       fmt::format("The lantern is {} already.", name_of(command.to)));
  if (command.to > held.flame() && is_wading(world, world.hero) &&
      !world.hero.has(Trait::SealedLantern))
    return coded_error(Refusal::InWater, "The lantern will not light in the water.");
  return std::nullopt;
}

Cost act(Turn& turn, const command::SetFlame& command) {
  const bool raised = command.to > turn.world.inventory.flame();
  set_flame(turn, command.to);
  if (command.to == Flame::High && turn.world.inventory.lantern_burns())
    react(turn, turn.world.hero, Trigger::Flare);
  return raised ? Cost::Action : Cost::Free;
}

Failure check(const World& world, const command::SetDown& /*command*/) {
  if (Failure failure = check_lantern_in_hand(world)) return failure;
  const TileMap& map = world.floor.map;
  const Point here = world.hero.at;
  if (map.is(here, Quality::Wet))
    return coded_error(Refusal::InWater, "You will not leave your lantern in the water.");
  if (map.is_grave(here))
    return coded_error(Refusal::Blocked, "There is nowhere here to stand it.");
  return std::nullopt;
}

Cost act(Turn& turn, const command::SetDown& /*command*/) {
  turn.world.inventory.lantern_at = turn.world.hero.at;
  turn.tell(turn.world.inventory.has_ember ? event::Notice::EmberSetDown
                                           : event::Notice::LanternSetDown);
  return Cost::Action;
}

Failure check(const World& world, const command::ThrowEmber& command) {
  if (!world.inventory.has_ember)
    return coded_error(Refusal::NeedsEmber, "Only the Ember can be thrown. A lantern would break.");
  if (Failure failure = check_lantern_in_hand(world)) return failure;
  const Point target = command.target;
  const int range = world.content->dungeon.ember_range;
  // It lights its own way, so any ground that the hero remembers will do.
  if (distance(world.hero.at, target) > range || !world.floor.memory.is(target, Layer::Known)) {
    if (Failure failure = check_target(world, target, range)) return failure;
  }
  if (target == world.hero.at) return aimed_at_self();
  return std::nullopt;
}

Cost act(Turn& turn, const command::ThrowEmber& command) {
  throw_ember(turn, command.target);
  return Cost::Action;
}

}  // namespace emberdeep
