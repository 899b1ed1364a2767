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
#include "model/places.hpp"
#include "model/run.hpp"
#include "model/terrain.hpp"
#include "protocol/gist.hpp"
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
  bool supports = false;    // It heals, spurs or summons others.
  bool light_rule = false;  // Light or the dark changes how it fights. `about` says how.
  std::optional<Flame> weakness;
  bool closes_in = false;  // When it hunts, it comes straight for the hero.
  bool regenerates = false;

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
    field("light_rule", self.light_rule);
    field("weakness", self.weakness);
    field("closes_in", self.closes_in);
    field("regenerates", self.regenerates);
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
  std::optional<FamilyKind> family;
  bool keystone = false;
  Gist gist;

  static void fields(auto& self, auto& field) {
    Entry::fields(self, field);
    field("for_fighting", self.for_fighting);
    field("family", self.family);
    field("keystone", self.keystone, OmitIfEmpty{});
    field("gist", self.gist, OmitIfEmpty{});
  }
};

struct RuneEntry : Entry {
  Gist gist;

  static void fields(auto& self, auto& field) {
    Entry::fields(self, field);
    field("gist", self.gist, OmitIfEmpty{});
  }
};

// `about` is its motto.
struct FamilyEntry : Entry {
  Hue hue{};

  static void fields(auto& self, auto& field) {
    Entry::fields(self, field);
    field("colour", self.hue);
  }
};

// `about` is its gear, and then what else it gives.
struct KitEntry : Entry {
  ClassKind hero_class;
  std::string motto;
  bool usual = false;
  std::optional<FamilyKind> family;
  Gist gist;

  static void fields(auto& self, auto& field) {
    Entry::fields(self, field);
    field("class", self.hero_class, Required{});
    field("motto", self.motto);
    field("usual", self.usual);
    field("family", self.family);
    field("gist", self.gist, OmitIfEmpty{});
  }
};

struct VowEntry : Entry {
  int level = 1;

  static void fields(auto& self, auto& field) {
    Entry::fields(self, field);
    field("level", self.level);
  }
};

struct EndingEntry : Entry {
  std::string deed;  // It follows the hero's name: "carried the Ember out".
  std::string text;

  static void fields(auto& self, auto& field) {
    Entry::fields(self, field);
    field("deed", self.deed);
    field("text", self.text);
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
  std::string use;  // What the hero can do to it by hand, as an order: "douse". Often empty.
  int use_oil = 0;  // What that costs. Less than 0 is a gain.
  std::optional<EndingKind> ending;  // What giving it the Ember leads to.

  static void fields(auto& self, auto& field) {
    Entry::fields(self, field);
    field("glyph", self.glyph);
    field("unicode", self.unicode);
    field("colour", self.hue);
    TerrainFacts::fields(self.facts, field);
    field("use_verb", self.use, OmitIfEmpty{});
    field("use_oil", self.use_oil, OmitIfEmpty{});
    field("ending", self.ending);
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
  std::string stonework;  // The id of an act whose walls and ground it borrows.

  static void fields(auto& self, auto& field) {
    Entry::fields(self, field);
    field("first_depth", self.first_depth);
    field("last_depth", self.last_depth);
    field("stone", self.stone);
    field("stonework", self.stonework, OmitIfEmpty{});
  }
};

struct RulesEntry : Entry {
  // Otherwise fatigue only pays for abilities, nobody guards or heaves, and the dark hinders none.
  bool exhaustion_hinders = false;
  int heave_fatigue = 0;
  std::string guard;  // These three are sentences on each, with its numbers.
  std::string heave;
  std::string dark;

  static void fields(auto& self, auto& field) {
    Entry::fields(self, field);
    field("exhaustion_hinders", self.exhaustion_hinders);
    field("heave_fatigue", self.heave_fatigue);
    field("guard", self.guard);
    field("heave", self.heave);
    field("dark", self.dark);
  }
};

struct ClassEntry : Entry {
  std::string motto;  // "holds ground"

  static void fields(auto& self, auto& field) {
    Entry::fields(self, field);
    field("motto", self.motto);
  }
};

// `name` is an order: "temper a weapon".
struct OfferEntry : Entry {
  EnumSet<Purpose> purposes;
  std::optional<Stat> raises;

  static void fields(auto& self, auto& field) {
    Entry::fields(self, field);
    field("purposes", self.purposes);
    field("raises", self.raises);
  }
};

// `about` is its twist and then its prize, which together label the stairs that lead to it.
struct RouteEntry : Entry {
  std::string twist;
  std::string prize;

  static void fields(auto& self, auto& field) {
    Entry::fields(self, field);
    field("twist", self.twist);
    field("prize", self.prize);
  }
};

struct StepEntry {
  std::string about;  // An order, with no capital: "light the three braziers".
  Need needs{};
  bool keep = false;  // It must stay true until the last step is met.
  // What must be true of the hero meanwhile.
  std::optional<bool> lit;
  std::optional<Flame> flame;
  std::optional<bool> exhausted;

  static void fields(auto& self, auto& field) {
    field("about", self.about);
    field("needs", self.needs);
    field("keep", self.keep);
    field("lit", self.lit);
    field("flame", self.flame);
    field("exhausted", self.exhausted);
  }
};

// `about` is its riddle, and then a sentence for each solution.
struct VaultEntry : Entry {
  std::vector<std::vector<StepEntry>> solutions;

  // Null if there is no such step, as a recording of other content may claim.
  const StepEntry* step(int solution, int index) const {
    const bool exists = solution >= 0 && solution < std::ssize(solutions) && index >= 0 &&
                        index < std::ssize(solutions[solution]);
    return exists ? &solutions[solution][index] : nullptr;
  }

  static void fields(auto& self, auto& field) {
    Entry::fields(self, field);
    field("steps", self.solutions);
  }
};

struct FlameEntry {
  std::vector<std::string> about;
  int radius = 0;
  int burn = 0;  // In hundredths of a measure of oil, each turn.
  bool heals = false;

  static void fields(auto& self, auto& field) {
    field("about", self.about);
    field("radius", self.radius);
    field("burn", self.burn);
    field("heals", self.heals);
  }
  bool operator==(const FlameEntry&) const = default;
};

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

// The glyph that all items of a category share.
constexpr char glyph_of(Category category) {
  constexpr std::string_view kGlyphs = "!?-)}[]\"(${";
  static_assert(kGlyphs.size() == kCount<Category>);
  return kGlyphs[static_cast<int>(category)];
}

}  // namespace emberdeep
