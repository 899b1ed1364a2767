#pragma once

// Each command is two functions. `check` says whether the rules allow it, and changes nothing.
// `act` carries it out, and cannot fail. Keeping them apart lets a client ask the very test that
// `step` will apply.
//
// A refusal takes no time, so `check` may look only at what the hero knows. Otherwise a player
// could probe the dark, or an unknown wand, for free.

#include <optional>

#include "base/result.hpp"
#include "game/turn/turn.hpp"
#include "protocol/command.hpp"
#include "protocol/refusal.hpp"

namespace emberdeep {

// Whether the rest of the world gets its turn afterwards.
enum class Cost : std::uint8_t { Action, Free };

// Where a command that has a target is pointed.
struct Aiming {
  Aim aim;
  Point target;
};

Cost act(Turn& turn, const Command& command);
// Where the command is aimed, as far as the hero knows, even if it would be refused.
std::optional<Aiming> aiming_of(const World& world, const Command& command);

// movement.cpp
Failure check(const World& world, const command::Move& command);
Cost act(Turn& turn, const command::Move& command);
Failure check(const World& world, const command::Wait& command);
Cost act(Turn& turn, const command::Wait& command);
// A step, or whatever takes its place, once any stumble has been rolled.
void go(Turn& turn, Point way);

// stairs.cpp
Failure check(const World& world, const command::Descend& command);
Cost act(Turn& turn, const command::Descend& command);
Failure check(const World& world, const command::Ascend& command);
Cost act(Turn& turn, const command::Ascend& command);

// doors.cpp
Failure check(const World& world, const command::Close& command);
Cost act(Turn& turn, const command::Close& command);

// lantern.cpp
Failure check(const World& world, const command::TendLantern& command);
Cost act(Turn& turn, const command::TendLantern& command);
Failure check(const World& world, const command::SetFlame& command);
Cost act(Turn& turn, const command::SetFlame& command);
Failure check(const World& world, const command::SetDown& command);
Cost act(Turn& turn, const command::SetDown& command);

Failure check(const World& world, const command::ThrowEmber& command);
Cost act(Turn& turn, const command::ThrowEmber& command);

// interacting.cpp
Failure check(const World& world, const command::Interact& command);
Cost act(Turn& turn, const command::Interact& command);

// fighting.cpp
Failure check(const World& world, const command::Attack& command);
Cost act(Turn& turn, const command::Attack& command);
Failure check(const World& world, const command::Heave& command);
Cost act(Turn& turn, const command::Heave& command);
Failure check(const World& world, const command::Guard& command);
Cost act(Turn& turn, const command::Guard& command);
Failure check(const World& world, const command::Fire& command);
Cost act(Turn& turn, const command::Fire& command);
Failure check(const World& world, const command::UseAbility& command);
Cost act(Turn& turn, const command::UseAbility& command);

// carrying.cpp
Failure check(const World& world, const command::PickUp& command);
Cost act(Turn& turn, const command::PickUp& command);
Failure check(const World& world, const command::Drop& command);
Cost act(Turn& turn, const command::Drop& command);
Failure check(const World& world, const command::Equip& command);
Cost act(Turn& turn, const command::Equip& command);
Failure check(const World& world, const command::Unequip& command);
Cost act(Turn& turn, const command::Unequip& command);

// choosing.cpp
Failure check(const World& world, const command::Choose& command);
Cost act(Turn& turn, const command::Choose& command);

// using.cpp
Failure check(const World& world, const command::Use& command);
Cost act(Turn& turn, const command::Use& command);
Failure check(const World& world, const command::Throw& command);
Cost act(Turn& turn, const command::Throw& command);

// aiming.cpp
// Refuses a cell that the hero cannot aim at from here.
Failure check_target(const World& world, Point target, int range);
// The cell at which to aim, from what the player gave.
Result<Point> resolve_target(const World& world, Aim aim, std::optional<Point> given);
Aim bow_aim(const World& world);
// How an item is aimed as far as the hero knows, which for an unknown one is not how it really is.
Aim apparent_aim(const World& world, const Item& item, bool thrown);

// refusals.cpp
// Refuses what a status forbids.
Failure check_able(const World& world, Activity activity);
// Refuses a power that costs more oil than the lantern holds.
Failure check_price(const World& world, const Power& power);
// Refuses a price that the lantern and flasks together cannot meet. Paying needs the lantern in
// hand.
Failure check_purse(const World& world, int price);
Failure check_lantern_in_hand(const World& world);
Failure check_bow(const World& world);
Error aimed_at_self();
Error pack_full();
Error too_exhausted();
Error no_such_item(int slot);

}  // namespace emberdeep
