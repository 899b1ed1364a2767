#pragma once

// The View is the run as the hero knows it: the map as remembered, the monsters in sight, and items
// by their looks. The interface and the bots get this and never the World, and the build stops them
// from including it. So they cannot cheat even by accident, and a recording of Views can be watched
// with no rules at all.

#include <cstdint>
#include <optional>
#include <vector>

#include "base/dice.hpp"
#include "base/fields.hpp"
#include "base/local_mask.hpp"
#include "model/creatures.hpp"
#include "model/places.hpp"
#include "model/run.hpp"
#include "model/tile_map.hpp"
#include "protocol/seen_item.hpp"

namespace emberdeep {

// What the hero and monsters both show.
struct Vitals {
  Point at;
  int hp = 0;
  int max_hp = 0;
  int fatigue = 0;
  int stamina = 0;
  Stats stats;  // With gear and boons counted in.
  int armour = 0;
  Dice damage;      // Of a melee attack.
  int speed = 100;  // In percent.
  Statuses statuses;
  bool lit = true;  // Attacks on what is not are hindered.

  int exhaustion() const { return std::max(0, fatigue - stamina); }

  static void fields(auto& self, auto& field) {
    field("x", self.at.x);
    field("y", self.at.y);
    field("hp", self.hp);
    field("max_hp", self.max_hp);
    field("fatigue", self.fatigue);
    field("stamina", self.stamina);
    for (const Stat stat : kAll<Stat>) field(name_of(stat), self.stats[stat]);
    field("armour", self.armour);
    field("damage", self.damage);
    field("speed", self.speed);
    field("statuses", self.statuses);
    field("lit", self.lit);
  }
  bool operator==(const Vitals&) const = default;
};

struct AbilityView {
  AbilityKind kind;
  int cost = 0;                // In fatigue. No ability can be used while exhausted.
  int ready_in = 0;            // Turns.
  std::optional<Dice> damage;  // What it deals that is no attack, with the hero's bonuses.

  static void fields(auto& self, auto& field) {
    field("kind", self.kind);
    field("cost", self.cost);
    field("ready_in", self.ready_in);
    field("damage", self.damage);
  }
  bool operator==(const AbilityView&) const = default;
};

struct HeroView : Vitals {
  ClassKind hero_class;
  std::optional<KitKind> kit;
  Lantern lantern{};
  Flame flame = Flame::Open;
  Flame last_flame = Flame::Open;   // What it was when it last burnt.
  std::optional<Point> lantern_at;  // Where it has been set down.
  int sight = 0;                    // The radius that the hero lights.
  int oil = 0;
  int max_oil = 0;
  int purse = 0;             // The oil in the lantern and in flasks, which is what prices count.
  int reach = 1;             // Of a melee attack, in steps.
  bool point_blank = false;  // The bow can be fired at a neighbour.
  bool mending = false;      // Waiting would heal wounds.
  // A flame under which they would, if there is one. It is the present one while they are healing.
  std::optional<Flame> healing_flame;
  std::optional<Deed> last_deed;
  bool has_ember = false;  // It is the lantern now, and `lantern_at` says if it has been put down.
  int gems = 0;
  std::vector<AbilityView> abilities;
  std::vector<BoonKind> boons;

  static void fields(auto& self, auto& field) {
    Vitals::fields(self, field);
    field("class", self.hero_class);
    field("lantern", self.lantern);
    field("flame", self.flame);
    field("last_flame", self.last_flame);
    field("lantern_at", self.lantern_at);
    field("sight", self.sight);
    field("oil", self.oil);
    field("max_oil", self.max_oil);
    field("purse", self.purse);
    field("reach", self.reach);
    field("point_blank", self.point_blank);
    field("mending", self.mending);
    field("has_ember", self.has_ember);
    field("kit", self.kit);
    field("healing_flame", self.healing_flame);
    field("last_deed", self.last_deed);
    field("gems", self.gems);
    field("abilities", self.abilities);
    field("boons", self.boons);
  }
  bool operator==(const HeroView&) const = default;
};

struct MonsterView : Vitals {
  CreatureId id;
  MonsterKind kind;
  Mind mind{};
  Odds odds;                 // Of the hero's melee attack on it.
  Odds threat;               // Of its melee attack on the hero.
  std::optional<Odds> shot;  // Of the hero's bow on it, if that can be fired at it.
  std::optional<AbilityKind> winding_up;
  int might = 0;  // What depth adds to the damage of its abilities. `damage` includes it.
  int reach = 1;
  EnumSet<Stance> stances;
  std::optional<Odds> heave;    // Of the hero's heave at it, under rules that have the move.
  std::optional<Odds> guarded;  // What `threat` would be if the hero guarded.
  bool hindered = false;        // Its attacks on the hero are, by the dark or by a glare.
  Faction side = Faction::Dungeon;
  bool quarrelling = false;  // It is after another monster, and not the hero.
  bool lured = false;        // It has eyes only for the lantern.
  EnumSet<Ruse> wise_to;

  static void fields(auto& self, auto& field) {
    field("id", self.id);
    field("kind", self.kind);
    Vitals::fields(self, field);
    field("state", self.mind);
    field("odds", self.odds);
    field("threat", self.threat);
    field("shot", self.shot);
    field("winding_up", self.winding_up);
    field("might", self.might);
    field("reach", self.reach);
    field("stances", self.stances);
    field("heave", self.heave);
    field("guarded", self.guarded);
    field("hindered", self.hindered);
    field("side", self.side, OmitIfEmpty{});
    field("quarrelling", self.quarrelling);
    field("lured", self.lured);
    field("wise_to", self.wise_to);
  }
  bool operator==(const MonsterView&) const = default;
};

struct PackEntry {
  int slot = 0;  // From 0 to kPackSlots - 1. It stays the same while the item is carried.
  SeenItem item;
  bool equipped = false;

  static void fields(auto& self, auto& field) {
    field("id", self.slot);
    SeenItem::fields(self.item, field);
    field("equipped", self.equipped);
  }
  bool operator==(const PackEntry&) const = default;
};

// An item on the floor, in view or remembered.
struct ItemView {
  Point at;
  SeenItem item;
  bool discarded = false;  // The hero dropped it on purpose.

  static void fields(auto& self, auto& field) {
    field("x", self.at.x);
    field("y", self.at.y);
    SeenItem::fields(self.item, field);
    field("discarded", self.discarded);
  }
  bool operator==(const ItemView&) const = default;
};

struct OfferView {
  OfferKind kind;
  int price = 0;
  bool useful = false;  // It would do something for this hero.

  static void fields(auto& self, auto& field) {
    field("kind", self.kind, Required{});
    field("price", self.price);
    field("useful", self.useful);
  }
  bool operator==(const OfferView&) const = default;
};

// A fixture, as last seen. The map shows the terrain of its state.
struct FixtureView {
  Point at;
  std::string kind;
  std::string state;
  std::optional<SeenItem> prize;  // A prize is always named, though its look may be unknown.
  bool gives = false;             // The prize can be taken.
  std::vector<OfferView> offers;
  int gem_oil = 0;  // What a shrine would give for the hero's gems.

  static void fields(auto& self, auto& field) {
    field("x", self.at.x);
    field("y", self.at.y);
    field("kind", self.kind);
    field("state", self.state);
    field("prize", self.prize);
    field("gives", self.gives, OmitIfEmpty{});
    field("offers", self.offers, OmitIfEmpty{});
    field("gem_oil", self.gem_oil, OmitIfEmpty{});
  }
  bool operator==(const FixtureView&) const = default;
};

// Something awake that the hero hears, and cannot see.
struct Heard {
  Point at;
  bool still = false;  // It makes no sound, and only a wick shows it.

  static void fields(auto& self, auto& field) {
    field("x", self.at.x);
    field("y", self.at.y);
    field("still", self.still, OmitIfEmpty{});
  }
  bool operator==(const Heard&) const = default;
};

// The step that one solution of a vault is waiting for.
struct VaultTask {
  int step = 0;
  std::vector<Point> cells;  // Those of its cells that are not yet as they must be.
  int turns_to_hold = 0;
  std::optional<int> turns_left;  // Before the solution is undone.

  static void fields(auto& self, auto& field) {
    field("step", self.step, Between{.low = 0});
    field("cells", self.cells);
    field("turns_to_hold", self.turns_to_hold);
    field("turns_left", self.turns_left);
  }
  bool operator==(const VaultTask&) const = default;
};

// A vault that the hero has been in.
struct VaultView {
  VaultKind kind;
  Rect area;
  VaultState state{};
  int turns_inside = 0;
  std::vector<VaultTask> tasks;  // One for each solution, while it is sealed.

  static void fields(auto& self, auto& field) {
    field("kind", self.kind, Required{});
    Rect::fields(self.area, field);
    field("state", self.state);
    field("turns_inside", self.turns_inside);
    field("tasks", self.tasks);
  }
  bool operator==(const VaultView&) const = default;
};

// A cell where an attack is about to land.
struct WindupCell {
  Point at;
  int turns = 1;  // How many actions the hero has before then.

  static void fields(auto& self, auto& field) {
    field("x", self.at.x);
    field("y", self.at.y);
    field("turns", self.turns);
  }
  bool operator==(const WindupCell&) const = default;
};

// A boon, an item in the pack, a shrine's offer, or giving up gems there. With none of those, it is
// leaving the shrine.
struct Option {
  std::optional<BoonKind> boon;
  std::optional<int> slot;
  std::optional<OfferKind> offer;
  int gem_score = 0;  // What the gems would have scored.
  int price = 0;      // In oil. Less than 0 is a gain.

  static void fields(auto& self, auto& field) {
    field("boon", self.boon);
    field("item", self.slot);
    field("offer", self.offer);
    field("gem_score", self.gem_score, OmitIfEmpty{});
    field("price", self.price, OmitIfEmpty{});
  }
  bool operator==(const Option&) const = default;
};

struct Choice {
  Question question{};
  std::vector<Option> options;
  std::optional<RuneKind> rune;  // The one to be inscribed.

  static void fields(auto& self, auto& field) {
    field("question", self.question);
    field("options", self.options);
    field("rune", self.rune);
  }
  bool operator==(const Choice&) const = default;
};

struct Discovery {
  ItemKind kind;
  LookKind look;

  static void fields(auto& self, auto& field) {
    field("kind", self.kind);
    field("look", self.look);
  }
  bool operator==(const Discovery&) const = default;
};

// All that the hero knows, and nothing else.
struct View {
  std::uint64_t seed = 0;
  RulesKind rules;
  int vow = 0;
  int turn = 0;
  int depth = 1;
  int deepest = 1;
  ActKind act;
  std::optional<RouteKind> route;
  RunState state{};
  int score = 0;
  int kills = 0;
  std::optional<Cause> killer;
  std::optional<EndingKind> ending;
  bool keystones_await = false;  // This floor's boss still guards them.
  int turns_on_floor = 0;
  int quiet_turns = 0;  // Since the hero last dealt or took a blow.

  HeroView hero;
  TileMap map;        // As last seen.
  LocalMask visible;  // Centred on the hero.
  LocalMask glow;     // The visible cells that something other than the lantern lights.
  std::vector<MonsterView> monsters;  // Enemies, nearest first.
  std::vector<MonsterView> allies;    // Likewise. They have no odds.
  std::vector<Heard> heard;           // Likewise.
  std::vector<FixtureView> fixtures;
  std::vector<WayDown> ways;  // Those seen, of the stairs down that lead to a route.
  std::vector<Room> rooms;    // Those of which any part has been seen.
  std::vector<VaultView> vaults;
  std::vector<ItemView> items;
  std::vector<WindupCell> windups;
  std::vector<PackEntry> pack;  // In order of slot.
  std::vector<Discovery> discoveries;
  std::optional<Choice> choice;

  const MonsterView* monster_at(Point cell) const;  // An enemy.
  const MonsterView* ally_at(Point cell) const;
  const PackEntry* in_slot(int slot) const;
  const PackEntry* equipped(Category category) const;

  // The cells that hold an enemy or an ally in view.
  BitGrid bodies() const;

  static void fields(auto& self, auto& field) {
    field("seed", self.seed);
    field("rules", self.rules, Required{});
    field("turn", self.turn);
    field("depth", self.depth);
    field("deepest", self.deepest);
    field("act", self.act, Required{});
    field("state", self.state);
    field("score", self.score);
    field("kills", self.kills);
    field("killer", self.killer);
    field("vow", self.vow, OmitIfEmpty{});
    field("ending", self.ending);
    field("keystones_await", self.keystones_await, OmitIfEmpty{});
    field("turns_on_floor", self.turns_on_floor);
    field("quiet_turns", self.quiet_turns);
    field("hero", self.hero, Required{});
    field("map", self.map, Required{});
    field("visible", self.visible);
    field("glow", self.glow);
    field("monsters", self.monsters);
    field("allies", self.allies, OmitIfEmpty{});
    field("fixtures", self.fixtures, OmitIfEmpty{});
    field("route", self.route);
    field("heard", self.heard, OmitIfEmpty{});
    field("ways", self.ways, OmitIfEmpty{});
    field("rooms", self.rooms, OmitIfEmpty{});
    field("vaults", self.vaults, OmitIfEmpty{});
    field("items", self.items);
    field("marks", self.windups);
    field("pack", self.pack);
    field("discoveries", self.discoveries);
    field("choice", self.choice);
  }
  bool operator==(const View&) const = default;
};

}  // namespace emberdeep
