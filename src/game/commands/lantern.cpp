#include "game/light/lantern.hpp"

#include <fmt/format.h>

#include "game/commands/commands.hpp"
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
  // Shuttering one that is out keeps an errand from lighting it again.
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
  return raised ? Cost::Action : Cost::Free;
}

Failure check(const World& world, const command::SetDown& /*command*/) {
  if (Failure failure = check_lantern_in_hand(world)) return failure;
  const TileMap& map = world.floor.map;
  const Point here = world.hero.at;
  if (map.is(here, Quality::Wet))
    return coded_error(Refusal::InWater, "You will not leave your lantern in the water.");
  if (map.terrains()[map[here].terrain].danger >= Danger::Wounds)
    return coded_error(Refusal::Blocked, "There is nowhere here to stand it.");
  return std::nullopt;
}

Cost act(Turn& turn, const command::SetDown& /*command*/) {
  turn.world.inventory.lantern_at = turn.world.hero.at;
  turn.tell(event::Notice::LanternSetDown);
  return Cost::Action;
}

}  // namespace emberdeep
