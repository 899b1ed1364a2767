#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "game/commands/commands.hpp"
#include "game/places/shrines.hpp"
#include "game/turn/choices.hpp"

namespace emberdeep {

Failure check(const World& world, const command::Choose& command) {
  if (world.choices.empty()) return coded_error(Refusal::NoChoice, "There is nothing to choose.");
  const std::vector<Option> options = options_for(world, world.choices.front());
  if (command.option < 0 || command.option >= count_of(options)) {
    return coded_error(Refusal::NoSuchOption,
                       fmt::format("The option must be from 0 to {}.", options.size() - 1));
  }

  const Option& option = options[command.option];
  if (option.offer && !is_useful(world, *option.offer))
    return coded_error(Refusal::NoChange, "That would do nothing for you.");
  return check_purse(world, option.price);
}

Cost act(Turn& turn, const command::Choose& command) {
  answer(turn, options_for(turn.world, turn.world.choices.front())[command.option]);
  return Cost::Free;
}

}  // namespace emberdeep
