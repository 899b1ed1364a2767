#pragma once

// The questions that wait for the player: which boon, which offer, and which item in the pack.

#include <vector>

#include "game/turn/turn.hpp"
#include "protocol/view.hpp"

namespace emberdeep {

// Asks the player to pick an item. False, and nothing is asked, if no item in the pack would do.
bool ask_about_pack(World& world, const PendingChoice& choice);

std::vector<Option> options_for(const World& world, const PendingChoice& choice);

// Withdraws each choice that has no options left, as when a thief has taken the only item that
// fits.
void drop_moot_choices(World& world);

// Answers the first pending choice.
void answer(Turn& turn, const Option& option);

}  // namespace emberdeep
