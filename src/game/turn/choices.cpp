#include "game/turn/choices.hpp"

#include "base/algorithms.hpp"
#include "game/items/knowledge.hpp"
#include "game/items/pack.hpp"
#include "game/state/profile.hpp"

namespace emberdeep {

bool ask_about_pack(World& world, Question question) {
  if (options_for(world, {question}).empty()) return false;
  world.choices.push_back({question});
  return true;
}

std::vector<Option> options_for(const World& world, const PendingChoice& choice) {
  std::vector<Option> options;
  if (choice.question == Question::Boon) {
    for (const BoonKind boon : choice.boons) options.push_back({.boon = boon});
    return options;
  }
  for (const Carried& carried : world.inventory.pack) {
    const ItemKind kind = carried.item.kind;
    const bool suits = choice.question == Question::Identify
                           ? !is_known(world, kind)
                           : takes_enchantment(world.content->items[kind].category);
    if (suits) options.push_back({.slot = carried.slot});
  }
  return options;
}

void drop_moot_choices(World& world) {
  std::erase_if(world.choices, [&](const PendingChoice& choice) {
    return world.state != RunState::Playing || options_for(world, choice).empty();
  });
}

void answer(Turn& turn, const Option& option) {
  World& world = turn.world;
  const Question question = world.choices.front().question;
  world.choices.erase(world.choices.begin());
  if (option.boon) {
    world.inventory.boons.push_back(*option.boon);
    turn.tell(event::BoonTaken{*option.boon});
  } else if (Carried* carried = in_slot(world, option.slot.value_or(-1))) {
    question == Question::Identify ? identify(turn, carried->item.kind)
                                   : enchant(turn, carried->item);
  }
  refresh_profile(world, world.hero);
}

}  // namespace emberdeep
