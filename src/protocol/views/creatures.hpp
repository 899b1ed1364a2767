#pragma once

// The parts of a View that tell of creatures: the hero, the monsters in sight, and signs of others.

#include <algorithm>
#include <optional>
#include <vector>

#include "base/dice.hpp"
#include "base/fields.hpp"
#include "base/geometry.hpp"
#include "model/creatures.hpp"
#include "model/run.hpp"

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
  bool lit = true;  // Attacks on an unlit creature are hindered.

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
  int cost = 0;                // In fatigue. One that costs any cannot be used while exhausted.
  int ready_in = 0;            // Turns.
  std::optional<Dice> damage;  // Its direct damage, with the hero's bonuses.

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
  // A flame under which wounds would heal, if there is one. It is the present one while they are
  // healing.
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
  bool hindered = false;        // The dark or a glare hinders its attacks on the hero.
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

}  // namespace emberdeep
