#pragma once

// The verbs of the effect language (see effect.hpp). Each is a struct of its arguments, and a Verb
// is a variant of them all. So the compiler insists that each has both a `perform` in game/effects
// and words in game/describe.

#include <optional>
#include <string>
#include <variant>

#include "base/dice.hpp"
#include "base/fields.hpp"
#include "base/limits.hpp"
#include "base/local_mask.hpp"
#include "model/creatures.hpp"
#include "model/element.hpp"
#include "model/items.hpp"
#include "model/kinds.hpp"
#include "model/terrain.hpp"

namespace emberdeep {

namespace verb {

struct WithDice {
  Dice dice;
  static void fields(auto& self, auto& field) { field("dice", self.dice, Required{}); }
};

struct WithDistance {
  int distance = 1;
  static void fields(auto& self, auto& field) {
    field("distance", self.distance, Between{1, kMaxRadius});
  }
};

// Ignores armour, and cannot be dodged.
struct Damage {
  static constexpr std::string_view kName = "damage";
  Dice dice;
  Element element = Element::Force;
  std::optional<Stat> grows_with;
  int share = 0;  // Adds one part in this many of maximum hit points, and at least 1.
  static void fields(auto& self, auto& field) {
    field("dice", self.dice, Required{});
    field("element", self.element);
    field("grows_with", self.grows_with);
    field("share", self.share, Between{0, 100});
  }
};

// An attack by the combat rules. Unless it hits, the effects after it are skipped for that cell.
struct Attack {
  static constexpr std::string_view kName = "attack";
  std::optional<Dice> dice;  // Without them, the user's own weapon or bow.
  bool ranged = false;
  int bonus = 0;
  static void fields(auto& self, auto& field) {
    field("dice", self.dice);
    field("ranged", self.ranged);
    field("bonus", self.bonus, Between{-100, 100});
  }
};

struct Heal {
  static constexpr std::string_view kName = "heal";
  Dice dice;
  int percent = 0;  // Of maximum hit points, on top of the dice.
  static void fields(auto& self, auto& field) {
    field("dice", self.dice);
    field("percent", self.percent, Between{0, 100});
  }
};

struct Inflict {
  static constexpr std::string_view kName = "status";
  StatusKind status;
  Dice turns;
  static void fields(auto& self, auto& field) {
    field("status", self.status, Required{});
    field("turns", self.turns, Required{});
  }
};

struct Cure {
  static constexpr std::string_view kName = "cure";
  KindSet<StatusKind> statuses;
  static void fields(auto& self, auto& field) { field("statuses", self.statuses, Required{}); }
};

struct Raise {
  static constexpr std::string_view kName = "raise";
  Stat stat{};
  static void fields(auto& self, auto& field) { field("stat", self.stat, Required{}); }
};

struct Spread {
  static constexpr std::string_view kName = "spread";
  Terrain terrain = Terrain::Floor;
  static void fields(auto& self, auto& field) { field("terrain", self.terrain, Required{}); }
};

struct Summon {
  static constexpr std::string_view kName = "summon";
  MonsterKind monster;
  Dice count = Dice::exactly(1);
  std::optional<Faction> faction;  // Without one, it takes its summoner's side.
  static void fields(auto& self, auto& field) {
    field("monster", self.monster, Required{});
    field("count", self.count);
    field("faction", self.faction);
  }
};

// Turns a creature into another monster. As a reaction to death, it replaces the death.
struct Become {
  static constexpr std::string_view kName = "become";
  MonsterKind monster;
  static void fields(auto& self, auto& field) { field("monster", self.monster, Required{}); }
};

// Uses an ability, for free, with the cell as its target.
struct Invoke {
  static constexpr std::string_view kName = "invoke";
  AbilityKind ability;
  static void fields(auto& self, auto& field) { field("ability", self.ability, Required{}); }
};

// Puts every fixture of a kind that is within `distance` steps into a state.
struct Switch {
  static constexpr std::string_view kName = "switch";
  FixtureKind fixture;
  std::string state;
  int distance = limits::kMapSide;

  static void fields(auto& self, auto& field) {
    field("fixture", self.fixture, Required{});
    field("state", self.state, Required{});
    field("distance", self.distance, Between{0, limits::kMapSide});
  }
};

struct Oil {
  static constexpr std::string_view kName = "oil";
  int amount = 0;  // Less than 0 drains it.
  static void fields(auto& self, auto& field) {
    field("amount", self.amount, Required{}, Between{-10'000, 10'000});
  }
};

struct Noise {
  static constexpr std::string_view kName = "noise";
  int distance = 1;
  static void fields(auto& self, auto& field) {
    field("distance", self.distance, Required{}, Between{1, 100});
  }
};

struct Tire : WithDice {
  static constexpr std::string_view kName = "tire";
};
struct Refresh : WithDice {
  static constexpr std::string_view kName = "refresh";
};
struct Shove : WithDistance {
  static constexpr std::string_view kName = "shove";
};
struct Pull : WithDistance {
  static constexpr std::string_view kName = "pull";
};
// Carries a creature on in the direction that it was moving, as ice does.
struct Slide : WithDistance {
  static constexpr std::string_view kName = "slide";
};
// Moves a creature to a random cell in view that is farther from the enemy.
struct Blink : WithDistance {
  static constexpr std::string_view kName = "blink";
};
struct Stagger : NoFields {
  static constexpr std::string_view kName = "stagger";
};
struct Teleport : NoFields {
  static constexpr std::string_view kName = "teleport";
};
// The user lands on the cell, or as near as there is room.
struct Leap : NoFields {
  static constexpr std::string_view kName = "leap";
};
// The user lands on the far side of the creature, which loses track of it.
struct Tumble : NoFields {
  static constexpr std::string_view kName = "tumble";
};
struct Swap : NoFields {
  static constexpr std::string_view kName = "swap";
};
struct Sleep : NoFields {
  static constexpr std::string_view kName = "sleep";
};
struct Ignite : NoFields {
  static constexpr std::string_view kName = "ignite";
};
struct Gas : NoFields {
  static constexpr std::string_view kName = "gas";
};
struct Split : NoFields {
  static constexpr std::string_view kName = "split";
};
struct Perish {
  static constexpr std::string_view kName = "perish";
  std::optional<Element> element;  // With one, it is damage, which some are proof against.

  static void fields(auto& self, auto& field) { field("element", self.element); }
};
struct Steal : NoFields {
  static constexpr std::string_view kName = "steal";
};
struct Snuff : NoFields {
  static constexpr std::string_view kName = "snuff";
};
struct Map : NoFields {
  static constexpr std::string_view kName = "map";
};
struct Identify {
  static constexpr std::string_view kName = "identify";
  bool all = false;  // The whole pack, and not one item of the player's choice.
  static void fields(auto& self, auto& field) { field("all", self.all); }
};
struct Enchant {
  static constexpr std::string_view kName = "enchant";
  EnumSet<Category> only;  // Empty for whatever can be enchanted.
  static void fields(auto& self, auto& field) { field("only", self.only); }
};
// Cuts a rune into a piece of gear of the player's choice.
struct Inscribe {
  static constexpr std::string_view kName = "inscribe";
  RuneKind rune;
  static void fields(auto& self, auto& field) { field("rune", self.rune, Required{}); }
};
// Adds to the next choice of boons.
struct Widen {
  static constexpr std::string_view kName = "widen";
  int boons = 1;
  static void fields(auto& self, auto& field) { field("boons", self.boons, Between{1, 3}); }
};
// Brings each of its abilities so many turns nearer to being ready.
struct Ready {
  static constexpr std::string_view kName = "ready";
  int turns = 1;

  static void fields(auto& self, auto& field) {
    field("turns", self.turns, Required{}, Between{1, 10'000});
  }
};

struct Recharge : NoFields {
  static constexpr std::string_view kName = "recharge";
};

}  // namespace verb

using Verb =
    std::variant<verb::Stagger, verb::Damage, verb::Attack, verb::Heal, verb::Inflict, verb::Cure,
                 verb::Raise, verb::Spread, verb::Summon, verb::Become, verb::Invoke, verb::Switch,
                 verb::Oil, verb::Noise, verb::Tire, verb::Refresh, verb::Shove, verb::Pull,
                 verb::Slide, verb::Blink, verb::Teleport, verb::Leap, verb::Tumble, verb::Swap,
                 verb::Sleep, verb::Ignite, verb::Gas, verb::Split, verb::Perish, verb::Steal,
                 verb::Snuff, verb::Map, verb::Identify, verb::Enchant, verb::Recharge,
                 verb::Inscribe, verb::Widen, verb::Ready>;

template <>
inline constexpr std::string_view kTagKey<Verb> = "do";

}  // namespace emberdeep
