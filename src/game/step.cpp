#include "game/clock.hpp"
#include "game/commands/commands.hpp"
#include "game/game.hpp"
#include "game/items/choices.hpp"
#include "game/items/knowledge.hpp"
#include "game/sight.hpp"

namespace emberdeep {

Result<Events> step(World& world, const Command& command) {
  if (world.state != RunState::Playing) return Error{"The run is over."};
  if (!world.choices.empty() && !std::holds_alternative<command::Choose>(command)) {
    return Error{"There is a choice to make first."};
  }
  Turn turn(world);
  const Done done = std::visit([&](const auto& order) { return obey(turn, order); }, command);
  if (!done) return done.error();

  if (*done == Cost::Action) {
    pass_time(turn);
  } else {
    bury_dead(world);
    look_around(world);
  }
  identify_by_perks(turn);
  drop_moot_choices(world);
  return std::move(turn.events);
}

}  // namespace emberdeep
