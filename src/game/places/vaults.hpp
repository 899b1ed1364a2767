#pragma once

// The rules of vaults, which content/definitions/vault_def.hpp introduces. At the end of each turn
// every solution looks at the one step that it is waiting for:
//
//   undone, if time is up or something that had to stay true is not
//   advanced, if the step is true; and past its last step, the vault is open

#include "game/turn/turn.hpp"
#include "protocol/view.hpp"

namespace emberdeep {

// Notes each room that the hero has stepped into. A vault shows all of itself then.
void enter_rooms(Turn& turn);
void tick_vaults(Turn& turn);

// Gives the hero the prize in this cell, and ends the others of its vault.
void take_prize(Turn& turn, Point cell);

VaultView view_of(const World& world, const Vault& vault);

}  // namespace emberdeep
