#pragma once

// Auto-fight picks one move against the monsters in view: whom to take on first, and whether to
// strike, shoot, cast or close in. Whether it may go on to another move is in easy_fight.hpp.

#include <optional>

#include "pilot/breath.hpp"
#include "pilot/errand.hpp"
#include "protocol/knowledge.hpp"

namespace emberdeep::pilot {

// A spell that harms one enemy and nothing else is a caster's ordinary blow.
bool is_plain_bolt(const AbilityEntry& entry);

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

// The enemies in view, in the order that auto-fight takes them on.
std::vector<const MonsterView*> foes_in_order(const Catalogue& catalogue, const View& view);

// What auto-fight would do, with no thought for whether the turn could kill.
Advice fighting_move(const Knowledge& known);

}  // namespace emberdeep::pilot
