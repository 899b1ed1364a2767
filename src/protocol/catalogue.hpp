#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/dice.hpp"
#include "model/aim.hpp"
#include "model/appearance.hpp"
#include "model/creatures.hpp"
#include "model/element.hpp"
#include "model/terrain.hpp"
#include "protocol/seen_item.hpp"

namespace emberdeep {

// What an item or ability is good for, worked out from its effects. Bots and warnings go by this.
enum class Purpose : std::uint8_t {
  Heals,
  Refreshes,
  Helps,
  Harms,
  Hinders,
  Repels,
  Escapes,
  Improves,
  Informs,
  Fuels,
  Summons
};
constexpr auto names(Purpose /*tag*/) {
  return words("heals", "refreshes", "helps", "harms", "hinders", "repels", "escapes", "improves",
               "informs", "fuels", "summons");
}

struct Entry {
  std::string id;
  std::string name;                // "goblin", "potion of healing": no article, no capital.
  std::vector<std::string> about;  // Whole sentences, written from the data.
  // Either may be missing, so ask base/nouns.hpp.
  std::string plural;
  std::optional<std::string> article;

  static void fields(auto& self, auto& field) {
    field("id", self.id);
    field("name", self.name);
    field("about", self.about);
    field("plural", self.plural, OmitIfEmpty{});
    field("article", self.article, OmitIfEmpty{});
  }
};

struct MonsterEntry : Entry {
  char glyph = '?';
  Hue hue{};
  std::string verb;  // Its melee attack: "bites".
  bool boss = false;
  bool rooted = false;  // It never moves.
  bool bursts = false;  // Its death harms what is near.
  bool immovable = false;
  bool fireproof = false;
  bool supports = false;  // It heals, spurs or summons others.

  static void fields(auto& self, auto& field) {
    Entry::fields(self, field);
    field("glyph", self.glyph);
    field("colour", self.hue);
    field("verb", self.verb);
    field("boss", self.boss);
    field("rooted", self.rooted);
    field("bursts", self.bursts);
    field("immovable", self.immovable);
    field("fireproof", self.fireproof);
    field("supports", self.supports);
  }
};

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
  bool finesse = false;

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

struct AbilityEntry : Entry {
  Aim aim;
  EnumSet<Purpose> purposes;
  // Both follow a monster's name: "spits a web", "draws back to spit".
  std::string verb;
  std::string windup_verb;
  bool needs_bow = false;
  bool fiery = false;

  static void fields(auto& self, auto& field) {
    Entry::fields(self, field);
    field("aim", self.aim);
    field("purposes", self.purposes);
    field("verb", self.verb);
    field("windup_verb", self.windup_verb);
    field("needs_bow", self.needs_bow);
    field("fiery", self.fiery);
  }
};

struct BoonEntry : Entry {
  bool for_fighting = false;  // Rather than for getting about, or for the lantern.

  static void fields(auto& self, auto& field) {
    Entry::fields(self, field);
    field("for_fighting", self.for_fighting);
  }
};

struct TrapEntry : Entry {
  Hue hue{};

  static void fields(auto& self, auto& field) {
    Entry::fields(self, field);
    field("colour", self.hue);
  }
};

struct TerrainEntry : Entry {
  char glyph = '?';
  std::string unicode;     // One character or none.
  std::optional<Hue> hue;  // Absent for plain stone, which takes the colour of the light.
  TerrainFacts facts;

  static void fields(auto& self, auto& field) {
    Entry::fields(self, field);
    field("glyph", self.glyph);
    field("unicode", self.unicode);
    field("colour", self.hue);
    TerrainFacts::fields(self.facts, field);
  }
};

// `name` is an adjective: "poisoned".
struct StatusEntry : Entry {
  std::string began;  // These two follow a creature's name: "catches fire".
  std::string ended;
  std::string noun;  // This follows "resists": "the flames".
  bool helpful = false;
  EnumSet<Activity> forbids;
  int damage = 0;  // The least that it takes each turn.
  bool heals = false;
  bool stumbles = false;
  bool blinds = false;
  bool lifts = false;
  bool hides = false;
  bool burns = false;

  static void fields(auto& self, auto& field) {
    Entry::fields(self, field);
    field("began", self.began);
    field("ended", self.ended);
    field("noun", self.noun);
    field("helpful", self.helpful);
    field("forbids", self.forbids);
    field("damage", self.damage);
    field("heals", self.heals);
    field("stumbles", self.stumbles);
    field("blinds", self.blinds);
    field("lifts", self.lifts);
    field("hides", self.hides);
    field("burns", self.burns);
  }
};

struct ElementEntry : Entry {
  Hue hue{};

  static void fields(auto& self, auto& field) {
    Entry::fields(self, field);
    field("colour", self.hue);
  }
};

struct ActEntry : Entry {
  int first_depth = 1;
  int last_depth = 1;
  Hue stone{};

  static void fields(auto& self, auto& field) {
    Entry::fields(self, field);
    field("first_depth", self.first_depth);
    field("last_depth", self.last_depth);
    field("stone", self.stone);
  }
};

struct RulesEntry : Entry {
  bool exhaustion_hinders = false;  // Otherwise fatigue only pays for abilities.

  static void fields(auto& self, auto& field) {
    Entry::fields(self, field);
    field("exhaustion_hinders", self.exhaustion_hinders);
  }
};

struct ClassEntry : Entry {
  std::string motto;  // "holds ground"

  static void fields(auto& self, auto& field) {
    Entry::fields(self, field);
    field("motto", self.motto);
  }
};

// The manual that a player may read: all the content, as plain data. It says nothing of any run.
struct Catalogue {
  Table<AbilityKind, AbilityEntry> abilities;
  Table<ActKind, ActEntry> acts;
  Table<BoonKind, BoonEntry> boons;
  Table<ClassKind, ClassEntry> classes;
  Table<Element, ElementEntry> elements;
  Table<ItemKind, ItemEntry> items;
  Table<LookKind, LookEntry> looks;
  Table<MonsterKind, MonsterEntry> monsters;
  Table<RulesKind, RulesEntry> rules;
  Table<RuneKind, Entry> runes;
  Table<StatusKind, StatusEntry> statuses;
  Table<Terrain, TerrainEntry> terrains;
  Table<TrapKind, TrapEntry> traps;

  EnumMap<Stat, std::string> stats;

  std::string gas;
  std::string fire;
  int last_depth = 1;
  ItemKind ember;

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
  }
};

// The glyph that all items of a category share.
constexpr char glyph_of(Category category) {
  constexpr std::string_view kGlyphs = "!?-)}[]\"($";
  static_assert(kGlyphs.size() == kCount<Category>);
  return kGlyphs[static_cast<int>(category)];
}

}  // namespace emberdeep
