#pragma once

#include <optional>
#include <variant>

#include "protocol/command.hpp"
#include "protocol/view.hpp"

namespace emberdeep::ui {

// The ability, wand or throw that the player last chose, for the key that repeats it.
struct LastShot {
  std::variant<AbilityKind, SeenItem> what;
  std::optional<CreatureId> victim;
  bool zapped = false;  // The item is a wand that was used, and not thrown.
};

// Nothing for any other command. `view` is from before it is carried out.
inline std::optional<LastShot> shot_in(const Command& command, const View& view) {
  const auto victim_at = [&](std::optional<Point> cell) {
    const MonsterView* monster = cell ? view.monster_at(*cell) : nullptr;
    return monster != nullptr ? std::optional(monster->id) : std::nullopt;
  };
  if (const auto* use = std::get_if<command::UseAbility>(&command))
    return LastShot{use->ability, victim_at(use->target)};
  if (const auto* use = std::get_if<command::Use>(&command)) {
    const PackEntry* wand = view.in_slot(use->slot);
    if (wand == nullptr || wand->item.category != Category::Wand) return std::nullopt;
    return LastShot{wand->item, victim_at(use->target), true};
  }
  const auto* toss = std::get_if<command::Throw>(&command);
  const PackEntry* thrown = toss != nullptr ? view.in_slot(toss->slot) : nullptr;
  if (thrown == nullptr) return std::nullopt;
  return LastShot{thrown->item, victim_at(toss->target)};
}

}  // namespace emberdeep::ui
