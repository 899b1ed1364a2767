#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "game/commands/commands.hpp"
#include "game/effects/powers.hpp"
#include "game/items/knowledge.hpp"
#include "game/items/pack.hpp"
#include "game/light/sight.hpp"

namespace emberdeep {

Failure check_target(const World& world, Point target, int range) {
  if (!world.floor.map.contains(target))
    return coded_error(Refusal::OffMap,
                       fmt::format("The target [{}, {}] is off the map.", target.x, target.y));
  if (!world.sight.visible.has(target))
    return coded_error(Refusal::Unseen, "You can only aim at what you can see.");
  if (distance(world.hero.at, target) > range)
    return coded_error(Refusal::OutOfRange, fmt::format("That is out of range: the limit is {}.",
                                                        counted(range, "step")));
  return std::nullopt;
}

Result<Point> resolve_target(const World& world, Aim aim, std::optional<Point> given) {
  if (given && !world.floor.map.contains(*given)) return *check_target(world, *given, aim.range);
  if (aim.shape == Shape::Self) return world.hero.at;
  if (aim.shape == Shape::Nearest) {
    const Creature* enemy = nearest_enemy_in_view(world);
    if (!enemy) return coded_error(Refusal::NoEnemy, "There is no enemy in view.");
    given = enemy->at;
  }
  if (!given) return coded_error(Refusal::NeedsTarget, "That needs a target.");
  if (const Failure failure = check_target(world, *given, aim.range)) return *failure;
  if (*given == world.hero.at && aim.shape != Shape::Spot) return aimed_at_self();
  return *given;
}

Aim bow_aim(const World& world) {
  const Item* bow = equipped_item(world, Category::Bow);
  return {Shape::Bolt, bow ? world.content->items[bow->kind].range : kMaxRadius};
}

Aim apparent_aim(const World& world, const Item& item, bool thrown) {
  const ItemDef& def = world.content->items[item.kind];
  if (is_known(world, item.kind)) return thrown ? thrown_power(def, item.bonus).aim : def.use.aim;
  return {thrown || def.category == Category::Wand ? Shape::Bolt : Shape::Self};
}

std::optional<Aiming> aiming_of(const World& world, const Command& command) {
  using Answer = std::optional<Aiming>;
  const auto pointed = [&](Aim aim, std::optional<Point> target) -> Answer {
    if (aim.shape == Shape::Self) target = world.hero.at;
    if (aim.shape == Shape::Nearest) {
      const Creature* enemy = nearest_enemy_in_view(world);
      target = enemy ? std::optional(enemy->at) : std::nullopt;
    }
    if (!target || !world.floor.map.contains(*target)) return std::nullopt;
    return Aiming{aim, *target};
  };
  const auto of_item = [&](int slot, bool thrown, std::optional<Point> target) -> Answer {
    const Carried* carried = in_slot(world, slot);
    return carried ? pointed(apparent_aim(world, carried->item, thrown), target) : std::nullopt;
  };
  return match(
      command,
      [&](const command::Attack& blow) {
        return pointed({Shape::Spot, world.hero.reach()}, blow.target);
      },
      [&](const command::Heave& blow) {
        return pointed({Shape::Spot, world.hero.reach()}, blow.target);
      },
      [&](const command::ThrowEmber& toss) {
        return pointed({Shape::Spot, world.content->dungeon.ember_range}, toss.target);
      },
      [&](const command::Fire& shot) { return pointed(bow_aim(world), shot.target); },
      [&](const command::UseAbility& use) {
        return pointed(world.content->abilities[use.ability].power.aim, use.target);
      },
      [&](const command::Use& use) { return of_item(use.slot, false, use.target); },
      [&](const command::Throw& toss) { return of_item(toss.slot, true, toss.target); },
      [](const auto& /*other*/) { return Answer(); });
}

}  // namespace emberdeep
