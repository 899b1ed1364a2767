
#include "game/commands/commands.hpp"
#include "game/dungeon/finale.hpp"
#include "game/items/floor_items.hpp"
#include "game/items/knowledge.hpp"
#include "game/items/pack.hpp"
#include "game/state/profile.hpp"

namespace emberdeep {
namespace {

bool take(Turn& turn, const Item& item) {
  if (item.kind != turn.content.dungeon.ember) return receive(turn, item);
  take_ember(turn);
  return true;
}

}  // namespace

Failure check(const World& world, const command::PickUp& /*command*/) {
  if (world.inventory.lantern_at == world.hero.at) return std::nullopt;
  bool anything_here = false;
  for (const FloorItem& lying : world.floor.items) {
    if (lying.at != world.hero.at) continue;
    if (has_room_for(world, as_seen(world, lying.item))) return std::nullopt;
    anything_here = true;
  }
  if (anything_here) return pack_full();
  return coded_error(Refusal::NothingHere, "There is nothing here to pick up.");
}

Cost act(Turn& turn, const command::PickUp& /*command*/) {
  if (std::optional<Point>& lantern = turn.world.inventory.lantern_at;
      lantern == turn.world.hero.at) {
    lantern.reset();
    turn.tell(turn.world.inventory.has_ember ? event::Notice::EmberTakenUp
                                             : event::Notice::LanternTaken);
    return Cost::Action;
  }

  // What the hero dropped comes later, so that making room for something else works. The Ember
  // starts the finale, so it is never taken along with anything else.
  enum class Rank : std::uint8_t { Found, Discarded, Ember };
  const auto rank_of = [&](const FloorItem& lying) {
    if (lying.item.kind == turn.content.dungeon.ember) return Rank::Ember;
    return lying.discarded ? Rank::Discarded : Rank::Found;
  };
  for (const Rank rank : {Rank::Found, Rank::Discarded, Rank::Ember}) {
    const auto taken = std::erase_if(turn.world.floor.items, [&](const FloorItem& lying) {
      return lying.at == turn.world.hero.at && rank_of(lying) == rank && take(turn, lying.item);
    });
    if (taken > 0) break;
  }
  return Cost::Action;
}

Failure check(const World& world, const command::Drop& command) {
  if (!in_slot(world, command.slot)) return no_such_item(command.slot);
  return std::nullopt;
}

Cost act(Turn& turn, const command::Drop& command) {
  World& world = turn.world;
  const Item item = take_from_pack(world, command.slot, in_slot(world, command.slot)->item.count);
  tell_item(turn, event::Handling::Dropped, item);
  drop_item(turn, item, world.hero.at, true);
  return Cost::Action;
}

Failure check(const World& world, const command::Equip& command) {
  const Carried* carried = in_slot(world, command.slot);
  if (!carried) return no_such_item(command.slot);
  if (equipment_slots(world.content->items[carried->item.kind].category) == 0)
    return coded_error(Refusal::WrongItem, "That cannot be worn or wielded.");
  if (carried->equipped) return coded_error(Refusal::NoChange, "That is equipped already.");
  return std::nullopt;
}

Cost act(Turn& turn, const command::Equip& command) {
  equip(turn, *in_slot(turn.world, command.slot));
  return Cost::Action;
}

Failure check(const World& world, const command::Unequip& command) {
  const Carried* carried = in_slot(world, command.slot);
  if (!carried) return no_such_item(command.slot);
  if (!carried->equipped) return coded_error(Refusal::NoChange, "That is not equipped.");
  return std::nullopt;
}

Cost act(Turn& turn, const command::Unequip& command) {
  Carried& carried = *in_slot(turn.world, command.slot);
  carried.equipped = false;
  refresh_profile(turn.world, turn.world.hero);
  tell_item(turn, event::Handling::Unequipped, carried.item);
  return Cost::Action;
}

}  // namespace emberdeep
