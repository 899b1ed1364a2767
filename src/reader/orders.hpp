#pragma once

#include <optional>

#include "reader/phrase.hpp"
#include "reader/questions.hpp"
#include "reader/reply.hpp"

namespace emberdeep::reader {

// Turns a command that acts into the actions that a sighted player would take, so that it meets
// the same rules and warnings. Nothing if the words are no such command.
std::optional<Reply> order(const ui::Context& context, const Questions& questions, Phrase& phrase);

// The command that a mistyped word is most like.
std::string nearest_command(const ui::KeyMap& keys, const std::string& word);

}  // namespace emberdeep::reader
