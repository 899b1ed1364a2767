#include <fmt/core.h>

#include "base/algorithms.hpp"
#include "game/commands/commands.hpp"
#include "game/finale.hpp"
#include "game/items/choices.hpp"
#include "game/items/pack.hpp"
#include "game/perks.hpp"

namespace emberdeep {
namespace {

// Treasure takes no room in the pack.
bool take(Turn& turn, const Item& item) {
  World& world = turn.world;
  const ItemDef& def = turn.content.items[item.kind];
  if (def.category != Category::Treasure) {
    const std::optional<int> slot = add_to_pack(world, item);
    if (slot) tell_item(turn, event::Handling::PickedUp, item, slot);
    return slot.has_value();
  }
  if (item.kind == turn.content.dungeon.ember) {
    take_ember(turn);
  } else {
    tell_item(turn, event::Handling::PickedUp, item);
    world.tally.gems += item.count;
    world.tally.treasure += item.count * def.score;
  }
  return true;
}

}  // namespace

Error no_such_item(int slot) {
  return {fmt::format("There is no item {} in your pack.", slot)};
}

Done obey(Turn& turn, const command::PickUp& /*command*/) {
  std::vector<FloorItem>& items = turn.world.floor.items;
  bool anything_here = false;
  // What the hero dropped comes last, so that making room for something else works.
  for (const bool discarded : {false, true}) {
    const auto taken = std::erase_if(items, [&](const FloorItem& lying) {
      if (lying.at != turn.world.hero.at || lying.discarded != discarded) return false;
      anything_here = true;
      return take(turn, lying.item);
    });
    if (taken > 0) return Cost::Action;
  }
  return Error{anything_here ? "Your pack is full." : "There is nothing here to pick up."};
}

Done obey(Turn& turn, const command::Drop& command) {
  World& world = turn.world;
  const Carried* carried = in_slot(world, command.slot);
  if (!carried) return no_such_item(command.slot);
  const Item item = take_from_pack(world, command.slot, carried->item.count);
  tell_item(turn, event::Handling::Dropped, item);
  drop_item(turn, item, world.hero.at, true);
  return Cost::Action;
}

Done obey(Turn& turn, const command::Equip& command) {
  Carried* carried = in_slot(turn.world, command.slot);
  if (!carried) return no_such_item(command.slot);
  if (equipment_slots(turn.content.items[carried->item.kind].category) == 0)
    return Error{"That cannot be worn or wielded."};
  if (carried->equipped) return Error{"That is equipped already."};
  equip(turn, *carried);
  return Cost::Action;
}

Done obey(Turn& turn, const command::Unequip& command) {
  Carried* carried = in_slot(turn.world, command.slot);
  if (!carried) return no_such_item(command.slot);
  if (!carried->equipped) return Error{"That is not equipped."};
  carried->equipped = false;
  refresh_profile(turn.world, turn.world.hero);
  tell_item(turn, event::Handling::Unequipped, carried->item);
  return Cost::Action;
}

Done obey(Turn& turn, const command::Choose& command) {
  const World& world = turn.world;
  if (world.choices.empty()) return Error{"There is nothing to choose."};
  const std::vector<Option> options = options_for(world, world.choices.front());
  if (command.option < 0 || command.option >= count_of(options)) {
    return Error{fmt::format("The option must be from 0 to {}.", count_of(options) - 1)};
  }
  answer(turn, options[command.option]);
  return Cost::Free;
}

}  // namespace emberdeep
