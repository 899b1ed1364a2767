#pragma once

#include <optional>
#include <string>

#include "ui/state/knowledge.hpp"

// When to make the player think twice. The rules say what would happen, and this only words it.
namespace emberdeep::ui {

// "the lava"
std::string hazard_name(const Catalogue& catalogue, const Hazard& hazard);

// The question to ask before a command, if it is irrevocable or its forecast is risky.
std::optional<std::string> warning_for(const Knowledge& known, const Command& command);

// Whether it ends the run or gives up keystones. Even auto-play stops to ask before these.
bool is_irrevocable(const Knowledge& known, const Command& command);

// What the hero may regret about a forecast, as a sentence. Empty if there is nothing.
std::string risk_of(const Knowledge& known, const Forecast& forecast);

}  // namespace emberdeep::ui
