#pragma once

// The chances and the damage that the rules forecast, in words.

#include <string>
#include <string_view>

#include "pilot/fight.hpp"
#include "ui/state/knowledge.hpp"

namespace emberdeep::ui {

// Takes a chance in 400ths, so the result is exact: "32.5%".
std::string percentage(int ways);
// "1-6".
std::string damage_text(const Odds& odds);
// "hit 32.5% for 1-6, dodged 27.5%, miss 40%".
std::string odds_text(const Odds& odds);
// "hit", "shoot" or "cast".
std::string_view attack_verb(const pilot::Attack& attack);

// All that a command might do to one creature: "hurt 80% for up to 6, frozen 45%".
std::string impact_text(const Catalogue& catalogue, const Impact& impact);
// A rounded form that is short enough to show over a target: "65% for 1-6".
std::string impact_in_brief(const Catalogue& catalogue, const Impact& impact);

}  // namespace emberdeep::ui
