#pragma once

#include <optional>

#include "reader/phrase.hpp"
#include "reader/questions.hpp"
#include "reader/reply.hpp"

namespace emberdeep::reader {

// Turns a command that acts into the keys and clicks that a sighted player would use, so that it
// meets the same rules and warnings. Nothing if the words are no such command.
std::optional<Reply> order(const ui::State& state, const Questions& queries, Phrase& phrase);

// The command that a mistyped word is most like.
std::string nearest_command(const ui::State& state, const std::string& word);

// The list of commands, or with a topic the rules in brief.
Reply help(const ui::State& state, Phrase& phrase);

}  // namespace emberdeep::reader
