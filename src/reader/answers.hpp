#pragma once

// Menus, questions and targets: how they are put to the player, and answered.

#include <optional>

#include "reader/phrase.hpp"
#include "reader/reply.hpp"
#include "ui/settings/manner.hpp"

namespace emberdeep::reader {

// The lines that read a prompt out. The brief manner leaves out how to answer a numbered list.
Lines prompt_lines(const Prompt& prompt, ui::Manner manner = ui::Manner::Full);

// Nothing if the words are no answer. They may then be a command.
std::optional<Reply> answer(const View& view, const Prompt& prompt, Phrase& phrase);
// Takes the next words as the number or the name of an answer.
Reply choose(const Prompt& prompt, Phrase& phrase);

// "Type a number, or back."
std::string how_to_answer(const Prompt& prompt);

}  // namespace emberdeep::reader
