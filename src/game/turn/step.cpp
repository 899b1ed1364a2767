// One step of the game: `check` the command, `act` it out, and then `pass_time` until the hero can
// act again. The game has no loop of its own. It moves only when a client calls `step`, and stands
// still while the player thinks.

#include "game/combat/blame.hpp"
#include "game/combat/status.hpp"
#include "game/commands/commands.hpp"
#include "game/game.hpp"
#include "game/items/knowledge.hpp"
#include "game/light/sight.hpp"
#include "game/turn/choices.hpp"
#include "game/turn/clock.hpp"

namespace emberdeep {

Failure check(const World& world, const Command& command) {
  if (world.state != RunState::Playing) return coded_error(Refusal::RunOver, "The run is over.");
  if (!std::holds_alternative<command::Choose>(command)) {
    if (!world.choices.empty())
      return coded_error(Refusal::ChoicePending, "There is a choice to make first.");
    const bool waits = std::holds_alternative<command::Wait>(command);
    if (!waits && !world.hero.can(Activity::Act)) return check_able(world, Activity::Act);
  }
  return std::visit([&](const auto& order) { return check(world, order); }, command);
}

Cost act(Turn& turn, const Command& command) {
  Creature& hero = turn.world.hero;
  const DoingOf doing(turn, &hero);
  const Cost cost = std::visit([&](const auto& order) { return act(turn, order); }, command);
  if (cost == Cost::Action) hero.last_deed = turn.deed;
  cure_if_immune(turn, hero);
  return cost;
}

Result<Events> step(World& world, const Command& command) {
  if (const Failure refusal = check(world, command)) return *refusal;

  Turn turn(world);
  if (act(turn, command) == Cost::Action) {
    pass_time(turn);
  } else {
    bury_dead(world);
    look_around(world);
  }
  identify_by_perks(turn);
  drop_moot_choices(world);
  // Once the run is over there is nothing left to hide.
  if (world.state != RunState::Playing) world.tally.unseen_kills = world.tally.unseen_bosses = 0;
  return std::move(turn.events);
}

}  // namespace emberdeep
