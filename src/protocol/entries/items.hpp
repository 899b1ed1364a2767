#pragma once

// The catalogue's entries for items, their looks and their runes.

#include <string_view>

#include "base/dice.hpp"
#include "model/aim.hpp"
#include "model/appearance.hpp"
#include "model/creatures.hpp"
#include "model/items.hpp"
#include "protocol/entries/entry.hpp"
#include "protocol/gist.hpp"

namespace emberdeep {

struct ItemEntry : Entry {
  Category category{};
  char glyph = '?';
  Hue hue{};  // Potions, scrolls and wands take the hue of their look instead.
  bool usable = false;
  Aim aim;                           // When used.
  Aim thrown_aim;                    // When thrown.
  EnumSet<Purpose> purposes;         // When used.
  EnumSet<Purpose> thrown_purposes;  // When thrown.
  Dice damage;                       // Of a weapon or bow, before its bonus.
  int range = 0;                     // Of a bow.
  int armour = 0;                    // Before its bonus.
  Stats stats;                       // What wearing it adds.
  int burden = 0;                    // What wearing it adds to the fatigue of each spell.
  bool finesse = false;
  bool focus = false;  // It strengthens spells.
  Gist gist;

  static void fields(auto& self, auto& field) {
    Entry::fields(self, field);
    field("category", self.category);
    field("glyph", self.glyph);
    field("colour", self.hue);
    field("usable", self.usable);
    field("aim", self.aim);
    field("thrown_aim", self.thrown_aim);
    field("purposes", self.purposes);
    field("thrown_purposes", self.thrown_purposes);
    field("damage", self.damage);
    field("range", self.range);
    field("armour", self.armour);
    field("stats", self.stats);
    field("finesse", self.finesse);
    field("burden", self.burden, OmitIfEmpty{});
    field("focus", self.focus, OmitIfEmpty{});
    field("gist", self.gist, OmitIfEmpty{});
  }
};

// `name` is "fizzy potion".
struct LookEntry : Entry {
  Category category{};
  Hue hue{};

  static void fields(auto& self, auto& field) {
    Entry::fields(self, field);
    field("category", self.category);
    field("colour", self.hue);
  }
};

struct RuneEntry : Entry {
  Gist gist;

  static void fields(auto& self, auto& field) {
    Entry::fields(self, field);
    field("gist", self.gist, OmitIfEmpty{});
  }
};

// The glyph that all items of a category share.
constexpr char glyph_of(Category category) {
  constexpr std::string_view kGlyphs = "!?-)}[]\"(${";
  static_assert(kGlyphs.size() == kCount<Category>);
  return kGlyphs[static_cast<int>(category)];
}

}  // namespace emberdeep
