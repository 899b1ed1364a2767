#pragma once

#include "content/definitions/definition.hpp"
#include "content/definitions/perks.hpp"
#include "model/appearance.hpp"
#include "model/items.hpp"

namespace emberdeep {

inline constexpr int kLargestStack = 99;  // The most that a file may give at once.

// Files define an item under its category: [potion.healing]. Ids are unique across categories.
struct ItemDef : Definition {
  Category category{};
  Hue hue = Hue::White;
  Power use;                      // A thrown potion does the same where it breaks.
  std::optional<Power> thrown;    // What it does when thrown, if that differs.
  Dice damage;                    // Of a weapon or bow.
  int range = kMaxRadius;         // Of a bow.
  Dice charges;                   // Of a wand.
  Dice count = Dice::exactly(1);  // How many are found together.
  Perks perks;                    // While equipped.
  std::optional<int> most_bonus;  // It cannot be enchanted past this.
  int score = 0;                  // Of treasure.
  Rarity rarity;
  // This many are dealt out evenly over each act, apart from those found by chance.
  int per_act = 0;

  // A weapon that strengthens spells does so by its enchantment too.
  bool is_focus() const {
    return category == Category::Weapon && perks.bonuses[Bonus::SpellDamage] > 0;
  }

  static void fields(auto& self, auto& field) {
    Definition::noun_fields(self, field);
    field("colour", self.hue);
    Power::fields(self.use, field);
    field("thrown", self.thrown);
    field("damage", self.damage);
    field("bow_range", self.range, Between{2, kMaxRadius});
    field("charges", self.charges);
    field("count", self.count);
    Perks::fields(self.perks, field);
    field("most_bonus", self.most_bonus, Between{0, 99});
    field("score", self.score, Between{0, 100'000});
    Rarity::fields(self.rarity, field);
    field("per_act", self.per_act, Between{0, 40});
  }
};

// A disguise for a potion, scroll or wand. Its name is the adjective: "fizzy".
struct LookDef : Definition {
  Category category{};
  Hue hue = Hue::White;

  // The loader makes spare looks: see loading/spare_looks.hpp. No file can give such an id, and it
  // sorts after all that one can.
  static constexpr char kSpareMark = '~';
  bool is_spare() const { return id.starts_with(kSpareMark); }

  static void fields(auto& self, auto& field) {
    Definition::noun_fields(self, field);
    field("for", self.category, Required{});
    field("colour", self.hue);
  }
};

// Perks that one piece of gear has, on top of those of its kind. Its name follows "of".
struct RuneDef : Definition {
  EnumSet<Category> fits;  // Empty for any gear.
  Perks perks;
  Rarity rarity;

  bool suits(Category category) const {
    return fits.empty() ? takes_rune(category) : fits.has(category);
  }

  static void fields(auto& self, auto& field) {
    Definition::fields(self, field);
    field("for", self.fits);
    Perks::fields(self.perks, field);
    Rarity::fields(self.rarity, field);
  }
};

// One stack of one kind.
struct Item {
  static constexpr int kHighestBonus = 9999;

  ItemKind kind;
  int count = 1;
  int bonus = 0;
  int charges = 0;
  std::optional<RuneKind> rune;

  static void fields(auto& self, auto& field) {
    field("kind", self.kind, Required{});
    field("count", self.count, Between{.low = 1});
    field("bonus", self.bonus, Between{-99, kHighestBonus});
    field("charges", self.charges, Between{.low = 0});
    field("rune", self.rune, OmitIfEmpty{});
  }
  bool operator==(const Item&) const = default;
};

}  // namespace emberdeep
