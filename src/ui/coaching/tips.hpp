#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "base/enums.hpp"
#include "ui/state/knowledge.hpp"
#include "ui/state/wording.hpp"

namespace emberdeep::ui {

// Advice that is given once ever, the first time that it matters. The most pressing come first.
enum class Tip : std::uint8_t {
  Marks,
  Wounds,
  Heave,
  SpentFoe,
  Exhaustion,
  Status,
  Enemy,
  Sound,
  Vault,
  Shrine,
  Sleeper,
  Ability,
  Oil,
  Rest,
  UnknownItem,
  Gear,
  Hazard,
  Stairs,
  Roam
};
constexpr auto names(Tip /*tag*/) {
  return words("marks", "wounds", "heave", "spent_foe", "exhaustion", "status", "enemy", "sound",
               "vault", "shrine", "sleeper", "ability", "oil", "rest", "unknown_item", "gear",
               "hazard", "stairs", "roam");
}

// The most pressing tip that matters now, and has not been given.
std::optional<Tip> next_tip(const Knowledge& known, EnumSet<Tip> given);
std::string tip_text(Tip tip, const Wording& wording);

}  // namespace emberdeep::ui
