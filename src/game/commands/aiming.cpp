#include <fmt/core.h>

#include "base/text.hpp"
#include "game/commands/commands.hpp"
#include "game/sight.hpp"

namespace emberdeep {

Failure check_target(const World& world, Point target, int range) {
  if (!world.floor.map.contains(target))
    return Error{fmt::format("The target [{}, {}] is off the map.", target.x, target.y)};
  if (!world.sight.visible.has(target)) return Error{"You can only aim at what you can see."};
  if (distance(world.hero.at, target) > range)
    return Error{fmt::format("That is out of range: the limit is {}.", counted(range, "step"))};
  return std::nullopt;
}

Result<Point> choose_target(const World& world, Aim aim, std::optional<Point> given) {
  if (given && !world.floor.map.contains(*given)) return *check_target(world, *given, aim.range);
  if (aim.shape == Shape::Self) return world.hero.at;
  if (aim.shape == Shape::Nearest) {
    const Creature* enemy = nearest_enemy_in_view(world);
    if (!enemy) return Error{"There is no enemy in view."};
    given = enemy->at;
  }
  if (!given) return Error{"That needs a target."};
  if (const Failure failure = check_target(world, *given, aim.range)) return *failure;
  if (*given == world.hero.at && aim.shape != Shape::Spot)
    return Error{"Aim it away from yourself."};
  return *given;
}

}  // namespace emberdeep
