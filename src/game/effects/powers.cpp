#include "game/effects/powers.hpp"

#include <algorithm>

namespace emberdeep {

bool needs_bow(const Power& power) {
  return std::ranges::any_of(power.effects, [](const Effect& effect) {
    const auto* shot = std::get_if<verb::Attack>(&effect.verb);
    return shot && shot->ranged && !shot->dice;
  });
}

bool is_melee(const Power& power) {
  const auto* blow =
      power.effects.empty() ? nullptr : std::get_if<verb::Attack>(&power.effects.front().verb);
  return blow && !blow->ranged;
}

Power thrown_power(const ItemDef& item, int bonus) {
  if (item.thrown) return *item.thrown;
  Power power{{Shape::Bolt}};
  if (item.category == Category::Potion) power.effects = item.use.effects;
  if (item.category == Category::Weapon)
    power.effects = {{verb::Attack{item.damage.plus(bonus), true}}};
  return power;
}

}  // namespace emberdeep
