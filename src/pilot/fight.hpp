#pragma once

#include <optional>

#include "pilot/errand.hpp"
#include "protocol/knowledge.hpp"

namespace emberdeep::pilot {

// Whether fatigue is spoiling the hero's tests.
bool is_winded(const Knowledge& known);

// How auto-fight would attack a monster.
struct Attack {
  enum class Kind : std::uint8_t { Blow, Shot, Spell };

  Kind kind{};
  Odds odds;
  std::optional<Command> command;  // Absent for a blow that the hero must close in for.
};

// Absent if the hero has no attack on it from here, and either fights from afar or cannot close in.
std::optional<Attack> attack_on(const Knowledge& known, const MonsterView& monster);

// A blow or a shot at the monster from where the hero stands, if one is possible.
std::optional<Command> strike(const Knowledge& known, const MonsterView& monster);

std::optional<Command> close_in(const Knowledge& known, const MonsterView& monster);

}  // namespace emberdeep::pilot
