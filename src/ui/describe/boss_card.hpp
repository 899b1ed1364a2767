#pragma once

#include "ui/model/panels.hpp"
#include "ui/state/knowledge.hpp"

namespace emberdeep::ui {

// All of a boss's tricks and the odds of a hit, in few enough words for the smallest screen.
// describe_cell has the rest.
Card boss_card(const Knowledge& known, const MonsterView& boss);

}  // namespace emberdeep::ui
