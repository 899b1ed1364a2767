#pragma once

#include <cstdint>

#include "base/enums.hpp"
#include "base/fields.hpp"
#include "model/kinds.hpp"

namespace emberdeep {

// Strength, Hardiness, Agility, Willpower.
enum class Stat : std::uint8_t { St, Hd, Ag, Wl };
constexpr auto names(Stat /*tag*/) {
  return words("st", "hd", "ag", "wl");
}
using Stats = EnumMap<Stat, int>;
inline constexpr int kLowestStat = 3;
inline constexpr int kHighestStat = 18;

// Fatigue stops this far above stamina.
inline constexpr int kMostExhaustion = 10;

// The turns left of each status that a creature has.
using Statuses = KindMap<StatusKind, int>;

// What a status can forbid.
enum class Activity : std::uint8_t {
  Act,  // Anything but waiting.
  Step,
  Melee,
  Reach,  // A melee attack on what is not adjacent.
  Shoot,
  Abilities,
  Read,
  Mend,  // Healing by the lantern.
  Guard,
  Heave,
};
constexpr auto names(Activity /*tag*/) {
  return words("act", "step", "melee", "reach", "shoot", "abilities", "read", "mend", "guard",
               "heave");
}

// How one creature harms another. A spell is any damage that is aimed and needs no roll to hit.
enum class Means : std::uint8_t { Blow, Heave, Shot, Spell };
constexpr auto names(Means /*tag*/) {
  return words("blow", "heave", "shot", "spell");
}

// What the hero last did, for perks that reward a sequence, such as a blow after a wait.
enum class Deed : std::uint8_t { Step, Wait, Guard };
constexpr auto names(Deed /*tag*/) {
  return words("step", "wait", "guard");
}

// A side. Factions are content, but the code names these two: a monster is the dungeon's unless it
// says otherwise, and the hero's side is hostile to every other.
enum class Faction : std::uint8_t { Dungeon, Hero };
template <>
inline constexpr std::string_view kNounOf<Faction> = "faction";
inline constexpr auto kBuiltInFactions = words("dungeon", "hero");

enum class Mind : std::uint8_t { Asleep, Wandering, Hunting, Fleeing };
constexpr auto names(Mind /*tag*/) {
  return words("asleep", "wandering", "hunting", "fleeing");
}

// A trick that fools each monster only once.
enum class Ruse : std::uint8_t { Tumble, Bait };
constexpr auto names(Ruse /*tag*/) {
  return words("tumble", "bait");
}

// What an action leaves a creature doing, in plain view, until its next.
enum class Stance : std::uint8_t {
  Guarding,
  Heaving,  // A monster's next blow will be a heave.
  Casting,  // A spell lights its caster.
};
constexpr auto names(Stance /*tag*/) {
  return words("guarding", "heaving", "casting");
}

enum class Outcome : std::uint8_t { Miss, Dodge, Hit };
constexpr auto names(Outcome /*tag*/) {
  return words("miss", "dodge", "hit");
}

// The exact chances of one attack, in ways out of the 400 that two d20 can fall.
struct Odds {
  static constexpr int kWays = 400;
  int miss = 0;
  int dodge = 0;
  int hit = 0;
  // The hit points that a hit takes.
  int least = 0;
  int most = 0;

  // The expected damage, for comparing attacks. It is times 2 * kWays, to keep it a whole number.
  int promise() const { return hit * (least + most); }

  static void fields(auto& self, auto& field) {
    field("miss", self.miss, Between{0, kWays});
    field("dodge", self.dodge, Between{0, kWays});
    field("hit", self.hit, Between{0, kWays});
    field("least", self.least);
    field("most", self.most);
  }
  bool operator==(const Odds&) const = default;
};

}  // namespace emberdeep
