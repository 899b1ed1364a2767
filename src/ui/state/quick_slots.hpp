#pragma once

// The quick slots fill by themselves, and what is in one stays there.
//
// A thumb learns where a button is, so the slots are never sorted. Something new takes the first
// gap, and something used up leaves one. There are two exceptions. A narrow screen shows only the
// first few slots, so an ability pushes an item further along. And what the player has placed goes
// back to that place, in this run or another.

#include <array>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "ui/model/dashboard.hpp"
#include "ui/state/knowledge.hpp"

namespace emberdeep::ui {

// Something that the hero has, and that is worth a slot.
struct Usable {
  std::string id;
  std::variant<const AbilityView*, const PackEntry*> what;
};

// Abilities, then the bow, then known wands, potions and scrolls. Healing has its own button.
std::vector<Usable> usables_of(const Knowledge& known);

// The id of what is in each, or nothing.
using QuickSlots = std::array<std::string, kQuickSlots>;

QuickSlots refilled(QuickSlots slots, const Knowledge& known, std::span<const std::string> placed);

// The slots that the player has chosen, after `id` moves to slot `to` and swaps with what was
// there.
std::vector<std::string> with_placed(std::vector<std::string> placed, const QuickSlots& slots,
                                     const std::string& id, int to);

}  // namespace emberdeep::ui
