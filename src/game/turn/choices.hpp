#pragma once

// The questions that wait for the player: which boon, which offer, and which item in the pack.

#include <vector>

#include "game/turn/turn.hpp"
#include "protocol/view.hpp"

namespace emberdeep {

// False, and nothing is asked, if nothing in the pack would do.
bool ask_about_pack(World& world, const PendingChoice& choice);

std::vector<Option> options_for(const World& world, const PendingChoice& choice);

// A thief may take the only answer before the player can give it.
void drop_moot_choices(World& world);

// Answers the first pending choice.
void answer(Turn& turn, const Option& option);

}  // namespace emberdeep
