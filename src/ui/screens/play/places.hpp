#pragma once

// Choosing where to go: which way down, or which part of a vault.

#include "ui/screens/screen.hpp"

namespace emberdeep::ui {

// Takes the stairs underfoot, or heads for them. Given two ways down, it asks which.
Response take_stairs(const Knowledge& known, Action way);

// The riddle of the vault nearest the hero, what it wants next, and its prizes.
Response consult_vault(const Knowledge& known);

}  // namespace emberdeep::ui
