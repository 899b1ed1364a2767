#pragma once

// The keys of a fight that choose their own target.

#include "ui/screens/screen.hpp"

namespace emberdeep::ui {

// Plays one turn, and goes on for as long as the fight is easy.
Response fight(const Knowledge& known, const Wording& wording);

// Explores, and fights what is slight. With a hunter in view it begins as `fight` does.
Response roam(const Context& context);

// At the only foe in reach, or the only one that is exhausted. Otherwise it asks which.
Response heave(const Knowledge& known);
// For a hero who can heave at nothing.
std::string why_not_heave(const Knowledge& known);

// At the same creature if it can still be hit, and otherwise aimed afresh.
Response repeat_shot(const Knowledge& known, const std::optional<LastShot>& last);

}  // namespace emberdeep::ui
