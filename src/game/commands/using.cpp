#include "base/text.hpp"
#include "game/commands/commands.hpp"
#include "game/effects/interpreter.hpp"
#include "game/effects/powers.hpp"
#include "game/effects/reactions.hpp"
#include "game/items/floor_items.hpp"
#include "game/items/knowledge.hpp"
#include "game/items/pack.hpp"
#include "game/light/oil.hpp"
#include "game/terrain/ground.hpp"
#include "spatial/footprint.hpp"

namespace emberdeep {
namespace {

Source source_of_item(Creature& hero, const ItemDef& def) {
  return {&hero, hero.at, {def.id, "your own " + def.name}};
}

// What cannot lie where it struck, such as on a brazier, falls short.
Point resting_place(const World& world, std::vector<Point> path) {
  while (!path.empty() && !world.floor.map.is(path.back(), Layer::Walkable)) path.pop_back();
  return path.empty() ? world.hero.at : path.back();
}

void use_up(Turn& turn, Carried& carried, Category category) {
  if (category == Category::Wand && --carried.item.charges > 0) return;
  if (equipment_slots(category) > 0) return;
  const Item item = take_from_pack(turn.world, carried.slot, 1);
  if (category == Category::Wand) tell_item(turn, event::Handling::Spent, item);
}

}  // namespace

Failure check(const World& world, const command::Use& command) {
  const Carried* carried = in_slot(world, command.slot);
  if (!carried) return no_such_item(command.slot);
  if (const Result<Point> given = resolve_target(world, {}, command.target); !given)
    return given.error();

  const ItemDef& def = world.content->items[carried->item.kind];
  if (equipment_slots(def.category) > 0) return check(world, command::Equip{{command.slot}});
  if (def.use.effects.empty()) return coded_error(Refusal::WrongItem, "That is for throwing.");
  if (def.category == Category::Scroll) {
    if (Failure failure = check_able(world, Activity::Read)) return failure;
  }
  if (oil_in_flask(def) > 0) {
    if (Failure failure = check_lantern_in_hand(world)) return failure;
    if (world.inventory.oil == world.content->dungeon.max_oil)
      return coded_error(Refusal::NoChange, "The lantern is full.");
  }
  if (is_known(world, carried->item.kind)) {
    if (Failure failure = check_price(world, def.use)) return failure;
  } else if (command.target) {
    if (Failure failure = check_target(world, *command.target, kMaxRadius)) return failure;
  }
  const Result<Point> target =
      resolve_target(world, apparent_aim(world, carried->item, false), command.target);
  return target ? Failure() : target.error();
}

Cost act(Turn& turn, const command::Use& command) {
  World& world = turn.world;
  Creature& hero = world.hero;
  Carried& carried = *in_slot(world, command.slot);
  Item one = carried.item;
  one.count = 1;
  const ItemDef& def = turn.content.items[one.kind];
  if (equipment_slots(def.category) > 0) return act(turn, command::Equip{{command.slot}});

  // Only an unknown item can turn out not to suit the target that it was given.
  const Result<Point> target = resolve_target(world, def.use.aim, command.target);
  if (!target && def.category != Category::Wand) {
    // The hero reads far enough to learn what it is, and stops before wasting it.
    identify(turn, one.kind);
    if (def.use.aim.needs_target()) turn.tell(event::AimWanted{command.slot});
    return Cost::Free;
  }

  tell_item(turn, event::Handling::Used, one);
  identify(turn, one.kind);
  use_up(turn, carried, def.category);
  const Point cell = target ? *target : *command.target;  // A wand goes off as far as it can.
  if (!unleash(turn, source_of_item(hero, def), def.use.aim, def.use.effects, cell))
    turn.tell(event::Notice::NothingHappens);
  if (def.category == Category::Potion) react(turn, hero, Trigger::Drink);
  return Cost::Action;
}

Failure check(const World& world, const command::Throw& command) {
  const Carried* carried = in_slot(world, command.slot);
  if (!carried) return no_such_item(command.slot);
  const ItemDef& def = world.content->items[carried->item.kind];
  if (def.thrown && is_known(world, carried->item.kind)) {
    if (Failure failure = check_price(world, *def.thrown)) return failure;
  }
  const Aim flight{Shape::Bolt, apparent_aim(world, carried->item, true).range};
  const Result<Point> target = resolve_target(world, flight, command.target);
  return target ? Failure() : target.error();
}

Cost act(Turn& turn, const command::Throw& command) {
  World& world = turn.world;
  const Item item = take_from_pack(world, command.slot, 1);
  const ItemDef& def = turn.content.items[item.kind];
  const Power power = thrown_power(def, item.bonus);
  tell_item(turn, event::Handling::Thrown, item);
  const Floor& floor = world.floor;
  const Point landing =
      resting_place(world, footprint_on(floor, power.aim, world.hero.at, command.target).path);
  const bool seen_to_work =
      unleash(turn, source_of_item(world.hero, def), power.aim, power.effects, command.target);
  if (seen_to_work) identify(turn, item.kind);
  if (!floor.occupied.has(landing)) spring_trap(turn, landing);

  const bool breaks = def.category == Category::Potion || def.thrown;
  if (!breaks) {
    drop_item(turn, item, landing);
  } else if (!seen_to_work) {
    turn.tell(event::Notice::NothingHappens);
  }
  return Cost::Action;
}

}  // namespace emberdeep
