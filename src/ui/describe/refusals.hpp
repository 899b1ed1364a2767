#pragma once

// Why the rules will not allow a command, in words for the player.

#include <string>

#include "base/result.hpp"
#include "ui/state/knowledge.hpp"

namespace emberdeep::ui {

// Gives the reason a capital and a full stop.
std::string as_sentence(const Error& reason);
// Why the command would be refused, as a sentence. It is empty if the command is allowed.
std::string refusal_of(const Knowledge& known, const Command& command);

}  // namespace emberdeep::ui
