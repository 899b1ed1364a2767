#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/dice.hpp"
#include "protocol/seen_item.hpp"
#include "terms/aim.hpp"
#include "terms/appearance.hpp"
#include "terms/creatures.hpp"
#include "terms/terrain.hpp"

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
  Fuels
};
constexpr auto names(Purpose /*tag*/) {
  return words("heals", "refreshes", "helps", "harms", "hinders", "repels", "escapes", "improves",
               "informs", "fuels");
}

struct Entry {
  std::string id;
  std::string name;                // "goblin", "potion of healing": no article, no capital.
  std::vector<std::string> about;  // Whole sentences, written from the data.
};

struct MonsterEntry : Entry {
  char glyph = '?';
  Hue hue{};
  std::string verb;  // Its melee attack: "bites".
  bool boss = false;
  bool rooted = false;  // It never moves.
  bool bursts = false;  // Its death harms what is near.
  bool immovable = false;
};

struct ItemEntry : Entry {
  std::string plural;  // "potions of healing"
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
};

// `name` is "fizzy potion".
struct LookEntry : Entry {
  std::string plural;
  Category category{};
  Hue hue{};
};

struct AbilityEntry : Entry {
  Aim aim;
  EnumSet<Purpose> purposes;
  // Both follow a monster's name: "spits a web", "draws back to spit".
  std::string verb;
  std::string windup_verb;
  bool needs_bow = false;
};

struct BoonEntry : Entry {
  bool for_fighting = false;  // Rather than for getting about, or for the lantern.
};

struct TrapEntry : Entry {
  Hue hue{};
};

struct ActEntry : Entry {
  int first_depth = 1;
  int last_depth = 1;
  Hue stone{};
};

struct RulesEntry : Entry {
  bool exhaustion_hinders = false;  // Otherwise fatigue only pays for abilities.
};

struct ClassEntry : Entry {
  std::string motto;  // "holds ground"
};

// The manual that a player may read: all the content, as plain data. It says nothing of any run.
struct Catalogue {
  Table<AbilityKind, AbilityEntry> abilities;
  Table<ActKind, ActEntry> acts;
  Table<BoonKind, BoonEntry> boons;
  Table<ClassKind, ClassEntry> classes;
  Table<ItemKind, ItemEntry> items;
  Table<LookKind, LookEntry> looks;
  Table<MonsterKind, MonsterEntry> monsters;
  Table<RulesKind, RulesEntry> rules;
  Table<TrapKind, TrapEntry> traps;
  EnumMap<Status, std::string> statuses;  // A sentence on each.
  EnumMap<Stat, std::string> stats;
  EnumMap<Terrain, std::string> terrain;
  std::string gas;
  std::string fire;
  int last_depth = 1;
  ItemKind ember;

  // Null for an item that is not identified.
  const ItemEntry* entry(const SeenItem& item) const {
    return item.kind ? &items[*item.kind] : nullptr;
  }
};

// The glyph that all items of a category share.
constexpr char glyph_of(Category category) {
  constexpr std::string_view kGlyphs = "!?-)}[]\"($";
  return kGlyphs[static_cast<int>(category)];
}

}  // namespace emberdeep
