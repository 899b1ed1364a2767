#pragma once

// Errands never act. They give advice, which is either a command for the caller to play or a halt
// with its reason. The interface, the agent and Python can then each pace and explain it their own
// way.

#include <optional>
#include <variant>
#include <vector>

#include "protocol/command.hpp"
#include "protocol/knowledge.hpp"

namespace emberdeep::pilot {

// Why automation stops, or will not start.
enum class Reason : std::uint8_t {
  Arrived,          // At the end of a journey or a run.
  Rested,           // Health and breath are whole, or as whole as waiting can make them.
  CannotMend,       // Wounds do not heal without the lantern, and there is no fatigue to shed.
  Explored,         // Nothing is left to see.
  HazardsInTheWay,  // What is left, or the destination, is `at`, and only a hazard leads there.
  NoWay,            // No known path.
  NoStairs,         // None has been seen.
  MonsterInView,    // `at` is its cell.
  UnderAttack,      // The monster at `at` could attack during the next turn.
  NearDeath,        // The next turn could be the last.
  Risky,            // The next command is one that the player would be asked about.
  OutOfOil,
  Found,     // Stairs, a shrine or an item that is not to be picked up is in view: see `finds`.
  PackFull,  // There is no room for the item at `at`.
  Harmed,    // Lost health, or stands in harm's way.
  Impaired,  // Confused, blind, or unable to act.
  NoEnemy,
  TooDangerous,  // Auto-fight refuses: the turn could kill, or the hero's cell is marked.
  Interrupted,   // A choice is pending, the floor changed or the run ended.
  Heard,         // Something is astir at `at`.
  Threshold,     // The next step, to `at`, is into a vault, an arena or a guarded room.
  NewGear,       // Something to wear or wield has been picked up.
  FightOver,
  Decision,    // The fight is not an easy one, or has changed, so the next move is the player's.
  ShortOfOil,  // Roaming is badly hurt, and will not spend what a rest costs.
  InTheWay,    // The only way leads through the monster at `at`.
};
constexpr auto names(Reason /*tag*/) {
  return words("arrived", "rested", "cannot_mend", "explored", "hazards_in_the_way", "no_way",
               "no_stairs", "monster_in_view", "under_attack", "near_death", "risky", "out_of_oil",
               "found", "pack_full", "harmed", "impaired", "no_enemy", "too_dangerous",
               "interrupted", "heard", "threshold", "new_gear", "fight_over", "decision",
               "short_of_oil", "in_the_way");
}

struct Halt {
  Reason reason{};
  std::optional<Point> at;
  std::vector<Point> finds;
  std::optional<Hazard> hazard;  // What makes the next command risky, where that is one.
};

using Advice = std::variant<Command, Halt>;

}  // namespace emberdeep::pilot
