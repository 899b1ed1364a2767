#pragma once

#include "content/definitions/definition.hpp"
#include "content/definitions/drawing.hpp"
#include "model/creatures.hpp"
#include "model/items.hpp"
#include "model/terrain.hpp"

namespace emberdeep {

// What one character of a prefab's drawing stands for.
struct LegendEntry {
  char mark = '?';
  Terrain terrain = Terrain::Floor;
  std::optional<MonsterKind> monster;
  std::optional<Mind> mind;        // Asleep, if left out.
  std::optional<Faction> faction;  // Without one, the monsters of a room are all of one side.
  std::optional<ItemKind> item;
  std::optional<Category> any_of;  // A random item of this category.
  std::optional<TrapKind> trap;
  std::optional<FixtureKind> fixture;  // Its first state gives the terrain.

  static void fields(auto& self, auto& field) {
    field("mark", self.mark, Required{});
    field("terrain", self.terrain);
    field("monster", self.monster);
    field("state", self.mind);
    field("faction", self.faction);
    field("item", self.item);
    field("any", self.any_of);
    field("trap", self.trap);
    field("fixture", self.fixture);
  }
};

// A drawn room. Besides its legend and the terrain symbols, a drawing may use `m` for a monster
// of the floor, `!` for a random item, `$` for random treasure, `^` for a random trap and `;` for
// gas. Safe cells on its edge are entrances. One with `>` is an arena, and `>` is the floor's goal.
struct PrefabDef : Definition {
  Drawing map;
  std::vector<LegendEntry> legend;
  std::optional<PrefabKind> stands_in_for;  // An act's arena. The seed picks one of the two.
  Rarity rarity;

  static void fields(auto& self, auto& field) {
    Definition::fields(self, field);
    field("map", self.map, Required{});
    field("legend", self.legend);
    field("stands_in_for", self.stands_in_for);
    Rarity::fields(self.rarity, field);
  }
};

}  // namespace emberdeep
