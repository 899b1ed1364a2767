#pragma once

// The hero's health, light and odds, which a sighted player reads off the sidebar.

#include <string>

#include "reader/prompt.hpp"
#include "ui/settings/manner.hpp"
#include "ui/state/knowledge.hpp"

namespace emberdeep::reader {

// "55% for 1 to 8".
std::string chance_report(const Odds& odds, ui::Manner manner);

// The odds of what auto-fight would do, and of the reply:
// "You hit 55% for 1 to 8. It hits 20% for 1 to 3."
std::string odds_report(const Knowledge& known, const MonsterView& monster, ui::Manner manner);

std::string health_report(const HeroView& hero);

std::string fatigue_report(const HeroView& hero);

Lines status_report(const Knowledge& known);

}  // namespace emberdeep::reader
