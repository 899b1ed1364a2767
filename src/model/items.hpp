#pragma once

#include <cstdint>

#include "base/enums.hpp"

namespace emberdeep {

enum class Category : std::uint8_t {
  Potion,
  Scroll,
  Wand,
  Weapon,
  Bow,
  Armour,
  Helmet,
  Trinket,
  Supply,
  Treasure,
  Wick
};
constexpr auto names(Category /*tag*/) {
  return words("potion", "scroll", "wand", "weapon", "bow", "armour", "helmet", "trinket", "supply",
               "treasure", "wick");
}

inline constexpr int kPackSlots = 20;

// These hide behind a look until identified.
constexpr bool has_look(Category category) {
  return category == Category::Potion || category == Category::Scroll || category == Category::Wand;
}

constexpr bool stacks(Category category) {
  return category == Category::Potion || category == Category::Scroll ||
         category == Category::Supply;
}

// How many can be worn or wielded at once.
constexpr int equipment_slots(Category category) {
  switch (category) {
    case Category::Weapon:
    case Category::Bow:
    case Category::Armour:
    case Category::Helmet:
    case Category::Wick:
      return 1;
    case Category::Trinket:
      return 2;
    default:
      return 0;
  }
}

// Arms and armour, which come with a bonus.
constexpr bool carries_bonus(Category category) {
  return equipment_slots(category) == 1 && category != Category::Wick;
}

constexpr bool takes_enchantment(Category category) {
  return category == Category::Wand || carries_bonus(category);
}

constexpr bool takes_rune(Category category) {
  return equipment_slots(category) > 0 && category != Category::Wick;
}

}  // namespace emberdeep
