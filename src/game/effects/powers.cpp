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

int oil_price(const Content& content, std::span<const Effect> effects, bool on_user) {
  int spent = 0;
  int price = 0;
  for (const Effect& effect : effects) {
    const bool is_sure = effect.chance == 100 && !effect.resist && effect.only_if == Condition{} &&
                         effect.unless == Condition{};
    if (!is_sure) continue;
    const bool falls_on_user =
        effect.recipient == Recipient::Self || (on_user && effect.recipient != Recipient::Enemy);
    if (const auto* oil = std::get_if<verb::Oil>(&effect.verb); oil && falls_on_user) {
      spent -= oil->amount;
    } else if (const auto* invoke = std::get_if<verb::Invoke>(&effect.verb)) {
      const Power& power = content.abilities[invoke->ability].power;
      spent += oil_price(content, power.effects, falls_on_user && power.aim.touches_user_alone());
    }
    price = std::max(price, spent);
  }
  // What takes more than a lantern can hold takes a full one.
  return std::min(price, content.dungeon.max_oil);
}

int oil_price(const Content& content, const Power& power) {
  return oil_price(content, power.effects, power.aim.touches_user_alone());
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
