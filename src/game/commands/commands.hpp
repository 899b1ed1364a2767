#pragma once

// One function for each command. Each checks everything before it changes anything.

#include "base/result.hpp"
#include "game/turn.hpp"
#include "protocol/command.hpp"

namespace emberdeep {

// Whether the rest of the world gets its turn afterwards.
enum class Cost : std::uint8_t { Action, Free };
using Done = Result<Cost>;

// movement.cpp
Done obey(Turn& turn, const command::Move& command);
Done obey(Turn& turn, const command::Wait& command);
Done obey(Turn& turn, const command::Descend& command);
Done obey(Turn& turn, const command::Ascend& command);
Done obey(Turn& turn, const command::Close& command);
Done obey(Turn& turn, const command::TendLantern& command);

// fighting.cpp
Done obey(Turn& turn, const command::Attack& command);
Done obey(Turn& turn, const command::Fire& command);
Done obey(Turn& turn, const command::UseAbility& command);
// aiming.cpp
// Refuses a cell that the hero cannot aim at from here.
Failure check_target(const World& world, Point target, int range);

// The cell at which to aim, from what the player gave.
Result<Point> choose_target(const World& world, Aim aim, std::optional<Point> given);

// carrying.cpp
Done obey(Turn& turn, const command::PickUp& command);
Done obey(Turn& turn, const command::Drop& command);
Done obey(Turn& turn, const command::Equip& command);
Done obey(Turn& turn, const command::Unequip& command);
Done obey(Turn& turn, const command::Choose& command);
Error no_such_item(int slot);

// using.cpp
Done obey(Turn& turn, const command::Use& command);
Done obey(Turn& turn, const command::Throw& command);

}  // namespace emberdeep
