#pragma once

#include <string>
#include <string_view>

#include "protocol/catalogue.hpp"

namespace emberdeep {

// "a fizzy potion", "2 potions of healing", "a +2 sword", "leather armour".
std::string item_name(const SeenItem& item, const Catalogue& catalogue);

// The same with no article, for lists and to follow "the" or "your".
std::string item_label(const SeenItem& item, const Catalogue& catalogue);

// "an orc" and "the orc". A boss is always "the".
std::string a_monster(MonsterKind kind, const Catalogue& catalogue);
std::string the_monster(MonsterKind kind, const Catalogue& catalogue);

std::string_view stat_name(Stat stat);

// How an item of this category is used: "drink".
std::string_view use_verb(Category category);

constexpr char slot_letter(int slot) {
  return static_cast<char>('a' + slot);
}

}  // namespace emberdeep
