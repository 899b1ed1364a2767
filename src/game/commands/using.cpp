#include "base/text.hpp"
#include "game/commands/commands.hpp"
#include "game/effects/interpreter.hpp"
#include "game/effects/powers.hpp"
#include "game/effects/reactions.hpp"
#include "game/items/knowledge.hpp"
#include "game/items/pack.hpp"
#include "game/lantern.hpp"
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

Done obey(Turn& turn, const command::Use& command) {
  World& world = turn.world;
  Creature& hero = world.hero;
  Carried* carried = in_slot(world, command.slot);
  if (!carried) return no_such_item(command.slot);
  if (const Result<Point> given = choose_target(world, {}, command.target); !given)
    return given.error();
  Item one = carried->item;
  one.count = 1;
  const ItemDef& def = turn.content.items[one.kind];
  if (equipment_slots(def.category) > 0) return obey(turn, command::Equip{{command.slot}});
  if (def.use.effects.empty()) return Error{"That is for throwing."};
  if (def.category == Category::Scroll && !hero.can(Activity::Read))
    return Error{"You cannot read while blind."};
  if (oil_in(def) > 0 && def.category == Category::Supply &&
      world.inventory.oil == turn.content.dungeon.max_oil) {
    return Error{"The lantern is full."};
  }

  const bool known = is_known(world, one.kind);
  if (!known && command.target) {
    if (const Failure failure = check_target(world, *command.target, kMaxRadius)) return *failure;
  }
  const Result<Point> target = choose_target(world, def.use.aim, command.target);
  if (!target && (known || def.category == Category::Wand)) return target.error();
  if (!target) {
    // The hero reads far enough to learn what it is, and stops before wasting it.
    identify(turn, one.kind);
    if (def.use.aim.needs_target()) turn.tell(event::AimWanted{command.slot});
    return Cost::Free;
  }

  tell_item(turn, event::Handling::Used, one);
  identify(turn, one.kind);
  use_up(turn, *carried, def.category);
  if (!unleash(turn, source_of_item(hero, def), def.use.aim, def.use.effects, *target))
    turn.tell(event::Notice::NothingHappens);
  if (def.category == Category::Potion) react(turn, hero, Trigger::Drink);
  return Cost::Action;
}

Done obey(Turn& turn, const command::Throw& command) {
  World& world = turn.world;
  const Carried* carried = in_slot(world, command.slot);
  if (!carried) return no_such_item(command.slot);
  const ItemDef& def = turn.content.items[carried->item.kind];
  const Power power = thrown_power(def, carried->item.bonus);
  const Result<Point> target = choose_target(world, {Shape::Bolt, power.aim.range}, command.target);
  if (!target) return target.error();

  const Item item = take_from_pack(world, command.slot, 1);
  tell_item(turn, event::Handling::Thrown, item);
  const Floor& floor = world.floor;
  const Point landing = resting_place(
      world,
      footprint(floor.map.layer(Layer::Clear), floor.occupied, power.aim, world.hero.at, *target)
          .path);
  const bool seen_to_work =
      unleash(turn, source_of_item(world.hero, def), power.aim, power.effects, *target);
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
