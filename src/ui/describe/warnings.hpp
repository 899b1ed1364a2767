#pragma once

#include <optional>
#include <string>

#include "ui/state/knowledge.hpp"

// When to make the player think twice. The rules say what would happen, and this only words it.
namespace emberdeep::ui {

// The question to ask before a step, if the hero may regret it.
std::optional<std::string> step_warning(const Knowledge& known, Direction direction);

// Whether the hero may be caught by what a command sets off, or be put in a hazard by it.
bool catches_hero(const Forecast& forecast, Point hero);

bool health_fell_low(const View& before, const View& after);

// Whether moves that were typed before this step can no longer be trusted.
bool danger_grew(const View& before, const View& after);

}  // namespace emberdeep::ui
