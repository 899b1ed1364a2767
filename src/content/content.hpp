#pragma once

#include "codec/lexicon.hpp"
#include "content/dungeon_def.hpp"
#include "content/hero_def.hpp"
#include "content/monster_def.hpp"
#include "content/prefab_def.hpp"
#include "content/rules_def.hpp"

namespace emberdeep {

// Every definition, checked, and sorted by id.
struct Content {
  Lexicon lexicon;
  Table<AbilityKind, AbilityDef> abilities;
  Table<ActKind, ActDef> acts;
  Table<BoonKind, BoonDef> boons;
  Table<ClassKind, ClassDef> classes;
  Table<ItemKind, ItemDef> items;
  Table<LookKind, LookDef> looks;
  Table<MonsterKind, MonsterDef> monsters;
  Table<PrefabKind, PrefabDef> prefabs;
  Table<RulesKind, RulesDef> rules;
  Table<TrapKind, TrapDef> traps;
  DungeonDef dungeon;
  // Changes with any definition, but not with comments or the order of the files.
  std::uint64_t fingerprint = 0;

  // The acts cover every depth from 1 to this, with no gap or overlap.
  int last_depth() const;
  ActKind act_at(int depth) const;
};

}  // namespace emberdeep
