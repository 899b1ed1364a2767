// The list is made by putting every candidate to `check`, so it cannot disagree with `step`.

#include "base/algorithms.hpp"
#include "game/commands/commands.hpp"
#include "game/effects/abilities.hpp"
#include "game/game.hpp"
#include "game/light/sight.hpp"
#include "game/queries/answers.hpp"
#include "game/turn/choices.hpp"

namespace emberdeep {

std::vector<Command> legal_commands(const World& world) {
  std::vector<Command> legal;
  const auto offer = [&](const Command& command) {
    if (!check(world, command)) legal.push_back(command);
  };

  std::vector<Point> targets;
  for (const Creature& monster : world.floor.monsters) {
    if (hero_sees(world, monster)) targets.push_back(monster.at);
  }
  std::ranges::sort(targets, {},
                    [&](Point cell) { return std::pair(remoteness(world.hero.at, cell), cell); });
  targets.push_back(world.hero.at);
  const auto offer_aimed = [&](auto command, bool aimed = true) {
    if (!aimed) return offer(command);
    for (const Point target : targets) {
      command.target = target;
      offer(command);
    }
  };

  const int options =
      world.choices.empty() ? 0 : count_of(options_for(world, world.choices.front()));
  for (int option = 0; option < options; ++option) offer(command::Choose{option});
  offer(command::Wait{});
  for (const Direction direction : kAll<Direction>) offer(command::Move{direction});
  offer(command::Descend{});
  offer(command::Ascend{});
  offer(command::PickUp{});
  offer(command::TendLantern{});
  for (const Flame flame : kAll<Flame>) offer(command::SetFlame{flame});
  offer(command::SetDown{});
  offer(command::Guard{});
  offer(command::Interact{world.hero.at});
  for (const Point way : kEightWays) offer(command::Interact{world.hero.at + way});
  offer(command::Close{});
  for (const Direction direction : kAll<Direction>) offer(command::Close{direction});
  offer_aimed(command::Attack{});
  offer_aimed(command::Heave{});
  offer_aimed(command::Fire{});
  offer_aimed(command::ThrowEmber{});
  if (world.floor.exit && !contains(targets, *world.floor.exit))
    offer(command::ThrowEmber{*world.floor.exit});
  for (const AbilityKind kind : abilities_of(world, world.hero))
    offer_aimed(command::UseAbility{kind}, world.content->abilities[kind].power.aim.needs_target());
  for (const Carried& carried : world.inventory.pack) {
    offer_aimed(command::Use{carried.slot},
                apparent_aim(world, carried.item, false).needs_target());
    offer(command::Equip{{carried.slot}});
    offer(command::Unequip{{carried.slot}});
    offer(command::Drop{{carried.slot}});
    offer_aimed(command::Throw{carried.slot});
  }
  return legal;
}

}  // namespace emberdeep
