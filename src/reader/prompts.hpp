#pragma once

#include <optional>

#include "reader/phrase.hpp"
#include "reader/reply.hpp"
#include "ui/outline.hpp"

// Menus, questions and targets: how they are put to the player, and answered.
namespace emberdeep::reader {

Lines put(const ui::Outline& outline);

// Nothing if the words are no answer. They may then be a command.
std::optional<Reply> answer(const ui::State& state, const ui::Outline& outline, Phrase& phrase);

// Takes the next words as the number or name of an offer.
Reply choose(const ui::State& state, const ui::Outline& outline, Phrase& phrase);

// "Type a number, or back."
std::string how_to_answer(const ui::Outline& outline);

}  // namespace emberdeep::reader
