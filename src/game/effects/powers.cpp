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

Element element_of(std::span<const Effect> effects) {
  for (const Effect& effect : effects) {
    if (const auto* damage = std::get_if<verb::Damage>(&effect.verb)) return damage->element;
    if (std::holds_alternative<verb::Ignite>(effect.verb)) return Element::Fire;
    if (std::holds_alternative<verb::Gas>(effect.verb)) return Element::Poison;
  }
  return Element::Force;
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
