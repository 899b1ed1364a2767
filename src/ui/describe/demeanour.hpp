#pragma once

// What a monster is doing about the hero: guarding, heaving, chasing a lure or fighting a rival.

#include <vector>

#include "ui/model/prose.hpp"
#include "ui/state/knowledge.hpp"

namespace emberdeep::ui {

// A word or two for each thing of note, the most pressing first. Exhaustion is not among them.
std::vector<Span> demeanour_of(const MonsterView& monster);

// The same in whole sentences, with the monster's light and its faction.
Prose describe_demeanour(const Knowledge& known, const MonsterView& monster);

// Whether it is exhausted, so that a heave would do more than an ordinary blow.
bool invites_heave(const MonsterView& monster);
// Whether the hero can heave at such a monster now.
bool has_heave_opening(const Knowledge& known);
// A heave at the nearest monster that the rules allow one at.
std::optional<Command> nearest_heave(const Knowledge& known);

}  // namespace emberdeep::ui
