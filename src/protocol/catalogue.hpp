#pragma once

#include <algorithm>
#include <functional>
#include <string>

#include "model/creatures.hpp"
#include "model/element.hpp"
#include "model/run.hpp"
#include "model/terrain.hpp"
#include "protocol/entries/builds.hpp"
#include "protocol/entries/creatures.hpp"
#include "protocol/entries/items.hpp"
#include "protocol/entries/physics.hpp"
#include "protocol/entries/places.hpp"
#include "protocol/seen_item.hpp"

namespace emberdeep {

// The manual that a player may read: all the content, as plain data. It says nothing of any run.
struct Catalogue {
  Table<AbilityKind, AbilityEntry> abilities;
  Table<ActKind, ActEntry> acts;
  Table<BoonKind, BoonEntry> boons;
  Table<ClassKind, ClassEntry> classes;
  Table<Element, ElementEntry> elements;
  Table<EndingKind, EndingEntry> endings;
  Table<Faction, Entry> factions;
  Table<FamilyKind, FamilyEntry> families;
  Table<ItemKind, ItemEntry> items;
  Table<KitKind, KitEntry> kits;
  Table<LookKind, LookEntry> looks;
  Table<MonsterKind, MonsterEntry> monsters;
  Table<OfferKind, OfferEntry> offers;
  Table<RouteKind, RouteEntry> routes;
  Table<RulesKind, RulesEntry> rules;
  Table<RuneKind, RuneEntry> runes;
  Table<StatusKind, StatusEntry> statuses;
  Table<Terrain, TerrainEntry> terrains;
  Table<TrapKind, TrapEntry> traps;
  Table<VaultKind, VaultEntry> vaults;
  Table<VowKind, VowEntry> vows;
  EnumMap<Flame, FlameEntry> flames;
  int low_oil = 0;    // Below this the lantern's circle shrinks.
  int floor_oil = 0;  // A new floor fills the lantern to this.

  EnumMap<Stat, std::string> stats;

  std::string gas;
  std::string fire;
  int last_depth = 1;
  ItemKind ember;
  int ember_range = 0;  // Of a throw.

  // Null for an item that is not identified.
  const ItemEntry* entry(const SeenItem& item) const {
    return item.kind ? &items[*item.kind] : nullptr;
  }

  // Whether `test`, a member of StatusEntry or a function of one, is true of any of these.
  bool any_of(const Statuses& held, auto test) const {
    return std::ranges::any_of(held, [&](const Statuses::Entry& status) {
      return static_cast<bool>(std::invoke(test, statuses[status.kind]));
    });
  }

  TerrainTable terrain_facts() const {
    TerrainTable table;
    for (const TerrainEntry& terrain : terrains) table.add(terrain.facts);
    return table;
  }

  static void fields(auto& self, auto& field) {
    field("abilities", self.abilities);
    field("acts", self.acts);
    field("boons", self.boons);
    field("classes", self.classes);
    field("elements", self.elements);
    field("items", self.items);
    field("looks", self.looks);
    field("monsters", self.monsters);
    field("rules", self.rules);
    field("runes", self.runes);
    field("traps", self.traps);
    field("statuses", self.statuses);
    field("stats", self.stats);
    field("terrains", self.terrains);
    field("gas", self.gas);
    field("fire", self.fire);
    field("last_depth", self.last_depth);
    field("ember", self.ember);
    field("factions", self.factions);
    field("offers", self.offers);
    field("routes", self.routes);
    field("vaults", self.vaults);
    field("flames", self.flames);
    field("low_oil", self.low_oil);
    field("floor_oil", self.floor_oil);
    field("endings", self.endings);
    field("families", self.families);
    field("kits", self.kits);
    field("vows", self.vows);
    field("ember_range", self.ember_range);
  }
};

}  // namespace emberdeep
