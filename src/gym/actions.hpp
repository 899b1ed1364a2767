#pragma once

// A learner wants a fixed list of actions, and a command has parts: what to do, with what, at whom.
// So every combination gets a number, and a mask says which of them the rules would accept now:
//
//   number   0      1        ...   37           ...   301
//   name     wait   move n         attack 2           use 4 at enemy 0
//   mask     1      0              0                  1
//
// The parts are places in the observation: a row of `monsters`, `pack` or `abilities`. That keeps
// the list the same for every class and mod. No list could name every cell, so whatever is aimed
// goes at the hero, at an enemy, or as far as it will in one of eight directions.

#include <optional>
#include <string>
#include <vector>

#include "game/game.hpp"

namespace emberdeep::gym {

// Only this many of each get actions.
inline constexpr int kEnemiesAimedAt = 6;
inline constexpr int kAbilityRows = 8;
inline constexpr int kOptionRows = kPackSlots + 4;

// The name of each action that is one command.
std::vector<std::string> command_names();

struct LegalAction {
  int number = 0;
  Command command;
};

// Lists the actions that the rules would accept now.
std::vector<LegalAction> legal_actions(const World& world, const View& view);

}  // namespace emberdeep::gym
