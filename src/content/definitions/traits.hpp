#pragma once

#include <cstdint>

#include "base/enums.hpp"

namespace emberdeep {

// Behaviours that content files combine. game/describe says what each does.
enum class Trait : std::uint8_t {
  // Ways to fight.
  Finesse,
  Reach,
  Sweep,
  Lunge,
  Stagger,
  Ambush,
  Shielded,
  PointBlank,
  Steady,
  Guards,
  Heaves,
  // Ways to get about.
  Flying,
  Aquatic,
  Fireproof,
  WebWalker,
  LightFooted,
  Rooted,
  Doorless,
  Erratic,
  Heavy,
  // Ways to sense and to hide.
  Eyeless,
  Tracker,
  DrawnToLight,
  ShunsLight,
  OfTheDark,
  NightBlind,
  Lurker,
  Unseen,
  FrozenByGaze,
  // Ways to think.
  Pack,
  Skirmisher,
  Coward,
  HitAndRun,
  Sentinel,
  Boss,
  // Ways to last.
  Regenerates,
  SealedLantern,
  MendsInDark,
  Alchemist,
  // Ways to be, which mostly come from a status.
  Invisible,
  Blind,
  Panicked,
  Aflame,
  // Ways for the lantern to burn, which mostly come from a wick.
  Beam,
  Shrouded,
  SeesThroughWalls,
  Alluring,
  Nocturnal,
};
constexpr auto names(Trait /*tag*/) {
  return words("finesse", "reach", "sweep", "lunge", "stagger", "ambush", "shielded", "point_blank",
               "steady", "guards", "heaves", "flying", "aquatic", "fireproof", "web_walker",
               "light_footed", "rooted", "doorless", "erratic", "heavy", "eyeless", "tracker",
               "drawn_to_light", "shuns_light", "of_the_dark", "night_blind", "lurker", "unseen",
               "frozen_by_gaze", "pack", "skirmisher", "coward", "hit_and_run", "sentinel", "boss",
               "regenerates", "sealed_lantern", "mends_in_dark", "alchemist", "invisible", "blind",
               "panicked", "aflame", "beam", "shrouded", "sees_through_walls", "alluring",
               "nocturnal");
}

constexpr bool has_any(EnumSet<Trait> held, EnumSet<Trait> wanted) {
  return (held.bits() & wanted.bits()) != 0;
}

}  // namespace emberdeep
