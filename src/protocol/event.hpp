#pragma once

// A View says how things stand, and events say how they came to be so. Each is a small record with
// no words in it, so the same one can become a line in the log, an animation, a sound or JSON.

#include <optional>
#include <variant>
#include <vector>

#include "base/fields.hpp"
#include "base/geometry.hpp"
#include "model/aim.hpp"
#include "model/creatures.hpp"
#include "model/element.hpp"
#include "model/places.hpp"
#include "model/run.hpp"
#include "model/terrain.hpp"
#include "protocol/seen_item.hpp"

namespace emberdeep {

// A creature in an event: the hero, a monster in view, or something unseen (id 0, no kind).
struct Who {
  CreatureId id;
  std::optional<MonsterKind> kind;
  Point at;
  bool ally = false;  // A monster on the hero's side.

  bool is_hero() const { return id == kHeroId; }
  static void fields(auto& self, auto& field) {
    field("id", self.id);
    field("kind", self.kind);
    field("at", self.at);
    field("ally", self.ally, OmitIfEmpty{});
  }
};

// What happened during a step, in order, as far as the hero could tell.
namespace event {

enum class Motion : std::uint8_t { Walk, Shoved, Pulled, Leap, Teleport, Slid };
constexpr auto names(Motion /*tag*/) {
  return words("walk", "shoved", "pulled", "leap", "teleport", "slid");
}

// `who.at` is where it ended. A monster that teleports out of view has `who.at == from`.
struct Moved {
  static constexpr std::string_view kName = "move";
  Who who;
  Point from;
  Motion motion{};
  static void fields(auto& self, auto& field) {
    field("who", self.who);
    field("from", self.from);
    field("motion", self.motion);
  }
};

// `damage` is hit points on a hit, and fatigue on a dodge. No Hurt event repeats it.
struct Attacked {
  static constexpr std::string_view kName = "attack";
  Who by;
  Who target;
  Outcome outcome{};
  int damage = 0;
  bool ranged = false;
  bool sneak = false;  // The target was asleep or unaware.
  bool heave = false;
  int repaid = 0;  // The fatigue that a guarded dodge cost the attacker.
  static void fields(auto& self, auto& field) {
    field("by", self.by);
    field("target", self.target);
    field("outcome", self.outcome);
    field("damage", self.damage);
    field("ranged", self.ranged);
    field("sneak", self.sneak);
    field("heave", self.heave, OmitIfEmpty{});
    field("repaid", self.repaid, OmitIfEmpty{});
  }
};

struct Hurt {
  static constexpr std::string_view kName = "hurt";
  Who who;
  int damage = 0;
  Element element{};
  Cause cause;
  bool ongoing = false;  // One more turn of poison or burning.
  static void fields(auto& self, auto& field) {
    field("who", self.who);
    field("damage", self.damage);
    field("element", self.element);
    field("cause", self.cause);
    field("ongoing", self.ongoing);
  }
};

// Not sent for slow healing by lantern or regeneration.
struct Healed {
  static constexpr std::string_view kName = "heal";
  Who who;
  int amount = 0;
  static void fields(auto& self, auto& field) {
    field("who", self.who);
    field("amount", self.amount);
  }
};

enum class Change : std::uint8_t { Began, Ended, Resisted };
constexpr auto names(Change /*tag*/) {
  return words("began", "ended", "resisted");
}

struct StatusChanged {
  static constexpr std::string_view kName = "status";
  Who who;
  StatusKind status;
  Change change{};
  static void fields(auto& self, auto& field) {
    field("who", self.who);
    field("status", self.status);
    field("change", self.change);
  }
};

enum class Happening : std::uint8_t {
  Dies,
  Falls,  // Into a chasm.
  Wakes,
  Notices,  // Starts to hunt the hero.
  Flees,
  Pants,      // An exhausted monster waits.
  Staggers,   // Loses time, and any attack that it was winding up.
  Resists,    // Passes a test against something that is not a status.
  Struggles,  // Is stuck, and tries to move.
  Tires,
  Rallies,   // Sheds fatigue at once.
  Appears,   // Is summoned.
  Unmasked,  // An ambusher shows itself.
  Splits,
  Follows,  // Comes by the stairs after the hero.
  Sleeps,
  Unharmed,  // Is proof against some damage, or passes a test to avoid it.
  Clambers,  // A boss climbs out of a pit.
  Guards,
  Readies,   // A monster's next blow will be a heave.
  Lured,     // By the lantern, where it was set down.
  Unfooled,  // It has fallen for that once already.
  BreaksDoor,
  Quarrels,  // Turns on a monster of another side.
};
constexpr auto names(Happening /*tag*/) {
  return words("dies", "falls", "wakes", "notices", "flees", "pants", "staggers", "resists",
               "struggles", "tires", "rallies", "appears", "unmasked", "splits", "follows",
               "sleeps", "unharmed", "clambers", "guards", "readies", "lured", "unfooled",
               "breaks_door", "quarrels");
}

struct Befell {
  static constexpr std::string_view kName = "creature";
  Who who;
  Happening what{};
  static void fields(auto& self, auto& field) {
    field("who", self.who);
    field("what", self.what);
  }
};

struct Transformed {
  static constexpr std::string_view kName = "transform";
  Who who;  // As it was.
  MonsterKind into;
  static void fields(auto& self, auto& field) {
    field("who", self.who);
    field("into", self.into);
  }
};

// An ability that marks its cells is sent twice: while winding up, and as it lands.
struct AbilityUsed {
  static constexpr std::string_view kName = "ability";
  Who who;
  AbilityKind ability;
  bool winding_up = false;
  static void fields(auto& self, auto& field) {
    field("who", self.who);
    field("ability", self.ability);
    field("winding_up", self.winding_up);
  }
};

// For animation: the visible cells that a missile crossed and that a blast filled.
struct Flew {
  static constexpr std::string_view kName = "missile";
  std::vector<Point> path;
  std::vector<Point> area;
  Element element{};
  static void fields(auto& self, auto& field) {
    field("path", self.path);
    field("area", self.area);
    field("element", self.element);
  }
};

enum class Handling : std::uint8_t {
  PickedUp,
  Dropped,
  Equipped,
  Unequipped,
  Used,
  Thrown,
  Identified,  // The item has both its look and its kind.
  Deduced,     // The same, by elimination.
  Enchanted,
  Stolen,
  Spent,   // A wand crumbles after its last charge.
  Poured,  // The lantern ran low, and a flask went in by itself.
  Lost,    // To a chasm or lava.
  Inscribed,
};
constexpr auto names(Handling /*tag*/) {
  return words("picked_up", "dropped", "equipped", "unequipped", "used", "thrown", "identified",
               "deduced", "enchanted", "stolen", "spent", "poured", "lost", "inscribed");
}

struct ItemHandled {
  static constexpr std::string_view kName = "item";
  Handling what{};
  SeenItem item;
  std::optional<int> slot;  // Where it went, if picked up into the pack.
  static void fields(auto& self, auto& field) {
    field("what", self.what);
    field("item", self.item);
    field("slot", self.slot);
  }
};

// See command::Use.
struct AimWanted {
  static constexpr std::string_view kName = "aim_wanted";
  int slot = 0;
  static void fields(auto& self, auto& field) { field("item", self.slot); }
};

struct TrapSprung {
  static constexpr std::string_view kName = "trap";
  TrapKind trap;
  Point at;
  static void fields(auto& self, auto& field) {
    field("trap", self.trap);
    field("at", self.at);
  }
};

enum class Passage : std::uint8_t { Start, Down, Up, Fall };
constexpr auto names(Passage /*tag*/) {
  return words("start", "down", "up", "fall");
}

struct Arrived {
  static constexpr std::string_view kName = "arrive";
  int depth = 1;
  Passage by{};
  bool first_visit = false;
  int hp_gained = 0;
  int stamina_gained = 0;
  int oil_gained = 0;
  std::optional<RouteKind> route;
  static void fields(auto& self, auto& field) {
    field("depth", self.depth);
    field("passage", self.by);
    field("first_visit", self.first_visit);
    field("hp_gained", self.hp_gained);
    field("stamina_gained", self.stamina_gained, OmitIfEmpty{});
    field("oil_gained", self.oil_gained, OmitIfEmpty{});
    field("route", self.route);
  }
};

struct StatRaised {
  static constexpr std::string_view kName = "stat";
  Stat stat{};
  int value = 0;
  static void fields(auto& self, auto& field) {
    field("stat", self.stat);
    field("value", self.value);
  }
};

struct BoonTaken {
  static constexpr std::string_view kName = "boon";
  BoonKind boon;
  static void fields(auto& self, auto& field) { field("boon", self.boon); }
};

struct FixtureChanged {
  static constexpr std::string_view kName = "fixture";
  Point at;
  Terrain from{};
  Terrain to{};

  static void fields(auto& self, auto& field) {
    field("at", self.at);
    field("from", self.from);
    field("to", self.to);
  }
};

// The hero has lit a brazier, or the like. `terrain` is what the cell was.
struct TerrainUsed {
  static constexpr std::string_view kName = "interact";
  Point at;
  Terrain terrain{};
  int oil = 0;  // What it cost. Less than 0 is a gain.

  static void fields(auto& self, auto& field) {
    field("at", self.at);
    field("terrain", self.terrain);
    field("oil", self.oil);
  }
};

// At a shrine. With no offer, the hero has given up gems.
struct Traded {
  static constexpr std::string_view kName = "trade";
  std::optional<OfferKind> offer;
  int oil = 0;  // What it cost. Less than 0 is a gain.

  static void fields(auto& self, auto& field) {
    field("offer", self.offer);
    field("oil", self.oil);
  }
};

// The run is won. Notice::Escaped comes first if the hero walked out.
struct Ended {
  static constexpr std::string_view kName = "ending";
  EndingKind ending;

  static void fields(auto& self, auto& field) { field("ending", self.ending); }
};

enum class VaultNews : std::uint8_t { Entered, Advanced, Undone, Opened, Spent };
constexpr auto names(VaultNews /*tag*/) {
  return words("entered", "advanced", "undone", "opened", "spent");
}

struct VaultChanged {
  static constexpr std::string_view kName = "vault";
  VaultKind vault;
  VaultNews what{};
  // The step that is now wanted, when a solution is advanced or undone.
  int solution = 0;
  int step = 0;

  static void fields(auto& self, auto& field) {
    field("vault", self.vault);
    field("what", self.what);
    field("solution", self.solution);
    field("step", self.step);
  }
};

enum class Notice : std::uint8_t {
  DoorOpened,
  DoorClosed,
  BrazierToppled,
  GasIgnited,
  LanternOpened,
  LanternShuttered,
  LanternDoused,
  LanternSnuffed,
  OilLow,  // The circle starts to shrink.
  OilGone,
  OilDrained,
  FloorMapped,
  WandsRecharged,
  Din,  // A noise that wakes monsters.
  NothingHappens,
  EmberTaken,  // The floor wakes, and the way out opens.
  Escaped,
  FlameLow,
  FlameHigh,
  LanternSetDown,
  LanternTaken,
  LanternLands,  // It has followed the hero to another floor.
  BoonsWidened,
  EmberSetDown,
  EmberThrown,
  EmberTakenUp,
  KeystonesOffered,
};
constexpr auto names(Notice /*tag*/) {
  return words("door_opened", "door_closed", "brazier_toppled", "gas_ignited", "lantern_opened",
               "lantern_shuttered", "lantern_doused", "lantern_snuffed", "oil_low", "oil_gone",
               "oil_drained", "floor_mapped", "wands_recharged", "din", "nothing_happens",
               "ember_taken", "escaped", "flame_low", "flame_high", "lantern_set_down",
               "lantern_taken", "lantern_lands", "boons_widened", "ember_set_down", "ember_thrown",
               "ember_taken_up", "keystones_offered");
}

struct Noted {
  static constexpr std::string_view kName = "notice";
  Notice what{};
  static void fields(auto& self, auto& field) { field("what", self.what); }
};

}  // namespace event

using Event =
    std::variant<event::Noted, event::Moved, event::Attacked, event::Hurt, event::Healed,
                 event::StatusChanged, event::Befell, event::Transformed, event::AbilityUsed,
                 event::Flew, event::ItemHandled, event::AimWanted, event::TrapSprung,
                 event::Arrived, event::StatRaised, event::BoonTaken, event::FixtureChanged,
                 event::TerrainUsed, event::Traded, event::VaultChanged, event::Ended>;
using Events = std::vector<Event>;

}  // namespace emberdeep
