#pragma once

#include <memory>

#include "base/numbering.hpp"
#include "codec/lexicon.hpp"
#include "content/definitions/dungeon_def.hpp"
#include "content/definitions/fixture_def.hpp"
#include "content/definitions/hero_def.hpp"
#include "content/definitions/monster_def.hpp"
#include "content/definitions/offer_def.hpp"
#include "content/definitions/prefab_def.hpp"
#include "content/definitions/route_def.hpp"
#include "content/definitions/rules_def.hpp"
#include "content/definitions/status_def.hpp"
#include "content/definitions/terrain_def.hpp"
#include "content/definitions/vault_def.hpp"
#include "content/definitions/vow_def.hpp"

namespace emberdeep {

// Every definition, checked. Elements, factions, statuses and terrains are in the order in which
// they were first written, so that a mod adds to the end. The rest are sorted by id.
struct Content {
  Lexicon lexicon;
  Table<AbilityKind, AbilityDef> abilities;
  Table<ActKind, ActDef> acts;
  Table<BoonKind, BoonDef> boons;
  Table<ClassKind, ClassDef> classes;
  Table<Element, ElementDef> elements;
  Table<EndingKind, EndingDef> endings;
  Table<Faction, FactionDef> factions;
  Table<FamilyKind, FamilyDef> families;
  Table<FixtureKind, FixtureDef> fixtures;
  Table<ItemKind, ItemDef> items;
  Table<KitKind, KitDef> kits;
  Table<LookKind, LookDef> looks;
  Table<MonsterKind, MonsterDef> monsters;
  Table<OfferKind, OfferDef> offers;
  Table<PrefabKind, PrefabDef> prefabs;
  Table<RouteKind, RouteDef> routes;
  Table<RulesKind, RulesDef> rules;
  Table<RuneKind, RuneDef> runes;
  Table<StatusKind, StatusDef> statuses;
  Table<Terrain, TerrainDef> terrains;
  Table<TrapKind, TrapDef> traps;
  Table<VaultKind, VaultDef> vaults;
  Table<VowKind, VowDef> vows;
  DungeonDef dungeon;

  // Every map of this content shares it.
  std::shared_ptr<const TerrainTable> terrain_facts;
  // Changes with any definition, but not with comments or the order of the files.
  std::uint64_t fingerprint = 0;
  // The number that stands for each kind in a hash: see base/numbering.hpp.
  Numbering numbering;
  // The numbering that release 0.1.0 used, in which a mod's ids had places among the game's.
  Numbering released_numbering;

  // The acts cover every depth from 1 to this, with no gap or overlap.
  int last_depth() const;
  ActKind act_at(int depth) const;
  // How often it turns up by chance on a floor of that depth.
  int monster_weight(MonsterKind kind, int depth) const;
  int highest_vow() const;
  std::optional<EndingKind> ending_at(Terrain site) const;
  // The class's usual kit comes first.
  std::vector<KitKind> kits_of(ClassKind hero_class) const;
  Terrain terrain_under(const LegendEntry& entry) const;
};

}  // namespace emberdeep
