#pragma once

#include <optional>

#include "model/items.hpp"
#include "model/kinds.hpp"

namespace emberdeep {

// An item, as far as the hero knows it.
struct SeenItem {
  Category category{};
  std::optional<ItemKind> kind;  // Absent until identified.
  std::optional<LookKind> look;  // For potions, scrolls and wands.
  int count = 1;
  int bonus = 0;
  std::optional<int> charges;  // For an identified wand.
  std::optional<RuneKind> rune;

  static void fields(auto& self, auto& field) {
    field("category", self.category);
    field("kind", self.kind);
    field("look", self.look);
    field("count", self.count);
    field("bonus", self.bonus);
    field("charges", self.charges);
    field("rune", self.rune);
  }
  bool operator==(const SeenItem&) const = default;
};

}  // namespace emberdeep
