#pragma once

#include <cstdint>

#include "base/enums.hpp"

namespace emberdeep::ui {

struct State;

// Advice that is given once ever, the first time that it matters. The most pressing come first.
enum class Tip : std::uint8_t {
  Marks,
  Wounds,
  Exhaustion,
  Status,
  Enemy,
  Sleeper,
  Ability,
  Oil,
  Rest,
  UnknownItem,
  Gear,
  Hazard,
  Stairs
};
constexpr auto names(Tip /*tag*/) {
  return words("marks", "wounds", "exhaustion", "status", "enemy", "sleeper", "ability", "oil",
               "rest", "unknown_item", "gear", "hazard", "stairs");
}

// Says one tip at most, so that advice never buries the news.
void offer_tip(State& state);

}  // namespace emberdeep::ui
