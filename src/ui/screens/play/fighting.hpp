#pragma once

// The keys of a fight that choose their own target.

#include "ui/screens/screen.hpp"

namespace emberdeep::ui {

// Plays one turn, and goes on for as long as the fight is easy.
Response fight(const Knowledge& known, const Wording& wording);

// Explores, and fights what is slight. With a hunter in view it begins as `fight` does.
Response roam(const Context& context);

// Heaves at the only exhausted foe in reach, or else at the only foe. Otherwise it asks which.
Response heave(const Knowledge& known);
// Call this only when no heave is allowed.
std::string why_not_heave(const Knowledge& known);

// Repeats the last shot at the same creature if it can still be hit, and otherwise asks for a
// target.
Response repeat_shot(const Knowledge& known, const std::optional<LastShot>& last);

}  // namespace emberdeep::ui
