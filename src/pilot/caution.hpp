// What the game may do on the player's behalf. It has no idea of its own of what is dangerous: each
// command is put to the rules before it is given.
#pragma once

#include <cstdint>
#include <optional>

#include "pilot/errand.hpp"

namespace emberdeep::pilot {

// Whether the hero could be dead before the next action.
bool could_kill(const Knowledge& known, const Command& command);
// The same, for a caller that has asked the rules already.
bool is_deadly(const Peril& peril, const Forecast& forecast);

// Whether any hunter in view, however far off, could kill the hero with one blow.
bool one_blow_could_kill(const View& view);

// Why an errand must not give this command, if there is a reason.
std::optional<Halt> objection_to(const Knowledge& known, const Command& command);

enum class Stakes : std::uint8_t {
  Ordinary,
  // Several monsters are in view, and the turn could take half of the health that is left.
  CloseCall,
  // The command or a wait could kill, or one blow of a hunter in view would.
  NearDeath,
};

// How much hangs on this command. A held or repeated key may give it only at ordinary stakes.
Stakes stakes_of(const Knowledge& known, const Command& command);

}  // namespace emberdeep::pilot
