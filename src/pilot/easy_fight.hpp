#pragma once

// Auto-fight plays on only while a player would have nothing to think about. A fight is easy when
// the hero can expect to come out of it well, and it stays so until something in it changes.
// A hard fight plays on too, but only through turns that leave the hero as the player last saw it.

#include <optional>

#include "pilot/advice.hpp"

namespace emberdeep::pilot {

// What the hunters in view can be expected to take, while the hero cuts them down one by one.
int expected_loss(const Knowledge& known);
// Whether all that is in view could be woken and beaten at little cost.
bool is_slight(const Knowledge& known);
// Whether every hunter in view will come to the hero, who then strikes first and keeps its ground.
bool is_worth_awaiting(const Knowledge& known);
// Why a fight that was as `began` shows should not play on by itself, if there is a reason.
std::optional<Halt> reason_to_break_off(const Knowledge& known, const View& began);
// Whether the fight is easy, or else stands just as it did when the player chose to fight.
bool may_play_on(const Knowledge& known, const View& began, bool would_step);
// Whether auto-fight may give this command unbidden, after its first.
bool is_routine(const Knowledge& known, const Command& command);

}  // namespace emberdeep::pilot
