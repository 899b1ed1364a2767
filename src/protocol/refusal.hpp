#pragma once

#include <cstdint>

#include "base/enums.hpp"

namespace emberdeep {

// Why the rules refuse a command. It is the code of the Error, and programs rely on the names.
enum class Refusal : std::uint8_t {
  RunOver,
  ChoicePending,
  NoChoice,
  NoSuchOption,
  Forbidden,  // By a status.
  Blocked,
  NoStairs,
  NeedsEmber,
  NoDoor,
  InWater,
  NothingHere,
  PackFull,
  NoSuchItem,
  WrongItem,  // The item cannot be put to that use.
  NoChange,   // What it would bring about is so already.
  NoSuchAbility,
  NotReady,
  Exhausted,
  NoBow,
  NeedsTarget,
  OffMap,
  Unseen,
  OutOfRange,
  TooClose,
  NoEnemy,
  NoOil,       // It costs more oil than the lantern holds.
  NoLantern,   // It has been set down.
  OtherRules,  // The rule set in play has no such move.
};
constexpr auto names(Refusal /*tag*/) {
  return words("run_over", "choice_pending", "no_choice", "no_such_option", "forbidden", "blocked",
               "no_stairs", "needs_ember", "no_door", "in_water", "nothing_here", "pack_full",
               "no_such_item", "wrong_item", "no_change", "no_such_ability", "not_ready",
               "exhausted", "no_bow", "needs_target", "off_map", "unseen", "out_of_range",
               "too_close", "no_enemy", "no_oil", "no_lantern", "other_rules");
}

}  // namespace emberdeep
